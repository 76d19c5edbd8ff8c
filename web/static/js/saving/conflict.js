import { make, one } from '../core/dom.js';

/**
 * Shows, or clears, the choice between a field's text and another tab's.
 * @param {Element} within
 * @param {import('./saver.js').Saver} saver
 */
export function showConflict(within, saver) {
  const shown = one('.conflict', within);
  const conflict = saver.conflict;
  if (!conflict) shown?.remove();
  if (!conflict || shown) return;

  /** @type {(label: string, text: () => string, className?: string) => HTMLElement} */
  const choice = (label, text, className = '') =>
    make('button', {
      type: 'button',
      className,
      onclick() {
        saver.rebase(conflict, text());
        saver.publish();
        saver.flush();
        one('[data-save]', within)?.focus();
      },
    }, label);

  // Two estimates, or two design sheets, make no sense one after the other.
  const joinable = !one('input[data-save]', within) && !within.closest('[data-module^="sheet/"]');
  within.append(make('div', { className: 'notice warning conflict', role: 'alert' },
    make('p', {}, make('strong', {}, 'This was also changed in another tab or device. '), 'Both texts are safe. The other one reads:'),
    make('pre', { className: 'own', dir: 'auto' }, conflict.text),
    make('div', { className: 'actions' },
      ...(joinable ? [choice('Keep both', () => `${conflict.text}\n\n${saver.text}`, 'primary')] : []),
      choice('Keep only mine', () => saver.text),
      choice('Keep only the other', () => conflict.text))));
}
