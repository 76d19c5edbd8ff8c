// Stores the text of a field that is not autosaved, such as a question's answer, until its form is sent.
import { loadText, storeText, userKey } from '../core/storage.js';

/** @param {HTMLTextAreaElement} field */
export function mount(field) {
  const key = `${userKey('unsent')}:${field.form?.dataset.api}`;
  field.value ||= loadText(key) ?? '';
  field.addEventListener('input', () => storeText(key, field.value));
  field.form?.addEventListener('sent', () => storeText(key, null));
}
