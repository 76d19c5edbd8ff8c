// One labeled control per field.
import { all, make } from '../core/dom.js';
import { toShown, toStored } from './amounts.js';
import { isReference, listOf, pathOf } from './draft.js';

/** @import {Entry, Field, Option, Value} from './types.js' */
/** @import {FormView} from './form.js' */

/**
 * Sets a control's data-path, by which it is found again after a redraw.
 * @template {HTMLElement} T
 * @param {T} control
 * @param {string} path
 */
export function withPath(control, path) {
  control.dataset.path = path;
  return control;
}

/** @param {Partial<HTMLInputElement>} properties */
export const newInput = (properties) => make('input', { autocomplete: 'off', autocapitalize: 'off', spellcheck: false, ...properties });

/** @type {(editor: FormView, entry: Entry, field: Field) => HTMLElement} */
export function fieldControl(editor, entry, field) {
  const { draft } = editor;
  const path = pathOf(entry, field.path);
  const options = draft.optionsOf(entry, field);
  const fallback = field.default ?? '';
  const given = () => listOf(entry.values[field.path]);

  if (field.kind === 'topics') {
    const boxes = make('fieldset', { className: 'sheet-field sheet-checks' }, make('legend', {}, field.label),
      ...options.map(({ value, label }) => make('label', {}, newInput({ type: 'checkbox', value, checked: given().includes(value) }), label)));
    boxes.oninput = () => editor.set(entry, field.path, /** @type {HTMLInputElement[]} */ (all(':checked', boxes)).map((box) => box.value));
    return withPath(boxes, path);
  }

  const typed = ['number', 'text', 'list', 'milliseconds', 'bytes'].includes(field.kind);
  const placeholder = toShown(field.kind, field.default ?? field.example ?? '');
  const control = typed ? newInput({ placeholder }) : make('select', {});
  // A required field that the text leaves out is unknown to the stress test, so it must not look like its default.
  const value = given().join(typed ? ', ' : ',') || (typed || field.required ? '' : fallback);
  if (!typed) {
    /** @type {Option[]} */
    const blank = options.some((option) => option.value === value) ? [] : [{ value, label: value || 'Not set' }];
    control.append(...[...blank, ...options].map((option) => make('option', { value: option.value, title: option.help ?? '' }, option.label)));
  }
  // An empty field shows its default as a placeholder, so there is nothing to delete before typing.
  control.value = typed && value === fallback ? '' : toShown(field.kind, value);
  if (control instanceof HTMLInputElement && field.required && value === '') control.placeholder = field.example ?? 'required';

  const stored = () => toStored(field.kind, control.value.trim());
  const explain = () => {
    const chosen = options.find((option) => option.value === control.value);
    control.title = chosen?.help ?? field.help;
    control.classList.toggle('chosen', !isReference(field) && !['', fallback].includes(stored()));
  };
  explain();
  control.oninput = () => {
    /** @type {Value} */
    let next = stored();
    if (field.kind === 'list') next = next.split(',').map((item) => item.trim()).filter(Boolean);
    else if (field.required) next ||= fallback;
    else if (!typed && next === fallback) next = '';
    if (control instanceof HTMLInputElement) control.placeholder = placeholder;
    explain();
    editor.set(entry, field.path, next);
  };
  // Shows how an amount was read: a bare 7 is 7 ms.
  if (typed) control.onchange = () => (control.value = toShown(field.kind, stored()));
  return make('label', { className: 'sheet-field' }, make('span', {}, field.label), withPath(control, path));
}
