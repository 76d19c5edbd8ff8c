// Line numbers for a textarea that does not wrap, and a way to jump to one.
import { selectLine } from '../core/dom.js';

/**
 * @param {HTMLTextAreaElement} area
 * @param {HTMLElement} gutter
 */
export function numberLines(area, gutter) {
  const follow = () => (gutter.scrollTop = area.scrollTop);
  function count() {
    gutter.textContent = area.value.split('\n').map((_, i) => i + 1).join('\n');
    follow();
  }
  area.addEventListener('scroll', follow);
  return count;
}

/**
 * Selects a line and scrolls it to the middle.
 * @param {HTMLTextAreaElement} area
 * @param {number} line from 1
 */
export function goToLine(area, line) {
  selectLine(area, line);
  area.scrollTo(0, (line - 1) * parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2);
}
