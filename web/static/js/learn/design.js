// Opens a lesson's design on the Check page. Text that the user had typed there can be brought back.
import { loadState, storeState, withText } from '../check/state.js';
import { one, showError } from '../core/dom.js';

/** @param {HTMLElement} block */
export function mount(block) {
  one('.item button', block)?.addEventListener('click', () => {
    const stored = storeState(withText(loadState(), one('pre', block)?.textContent ?? ''));
    showError(block, stored ? null : 'This browser is not keeping text. Copy the design, and paste it under Tools, Check a design.');
    if (stored) open('/tools/check');
  });
}
