// The checkbox that shows a new password, which is typed only once.
import { one } from '../core/dom.js';

let changed = false;

/** @param {HTMLInputElement} box */
export function mount(box) {
  const field = /** @type {HTMLInputElement} */ (one(`#${box.getAttribute('aria-controls')}`));
  box.addEventListener('change', () => {
    field.type = box.checked ? 'text' : 'password';
  });
  // The page refreshes after a change, so the next mount shows the confirmation.
  box.form?.addEventListener('sent', () => {
    changed = true;
  });
  if (changed) one('#password-changed')?.replaceChildren('Your password is changed.');
  changed = false;
}
