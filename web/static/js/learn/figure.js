// Steps through a figure, one arrow and caption at a time.
import { all } from '../core/dom.js';

/** @param {HTMLElement} figure */
export function mount(figure) {
  const captions = all('.lrn-caption', figure);
  const buttons = all('[data-step]', figure);
  let current = 0;

  /** @param {HTMLElement} button */
  const targetOf = (button) => Math.max(0, Math.min(captions.length - 1, current + Number(button.dataset.step)));

  /** @param {boolean} everyCaption */
  function draw(everyCaption) {
    for (const arrow of all('[data-arrow]', figure)) {
      const index = Number(arrow.dataset.arrow);
      arrow.classList.toggle('lrn-later', index > current);
      arrow.classList.toggle('fig-current', index === current && !everyCaption);
    }
    for (const [index, caption] of captions.entries()) caption.classList.toggle('lrn-later', index !== current && !everyCaption);
    // A disabled button would lose the focus, so use aria-disabled.
    for (const button of buttons.slice(0, 2)) button.ariaDisabled = String(targetOf(button) === current);
  }

  for (const button of buttons) {
    button.addEventListener('click', () => {
      if (button.ariaDisabled === 'true') return;
      current = targetOf(button);
      draw(button === buttons.at(-1));
    });
  }
  draw(false);
}
