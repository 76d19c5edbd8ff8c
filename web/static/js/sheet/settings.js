// "More settings": the rarer fields, and any Kafka setting by its own name.
import { make, showError } from '../core/dom.js';
import { fieldControl, newInput, withPath } from './controls.js';
import { CONFIG, pathOf } from './draft.js';
import { flow } from './yaml.js';

/** @import {Entry} from './types.js' */
/** @import {FormView} from './form.js' */

let lists = 0;

/** @type {(editor: FormView, entry: Entry) => HTMLElement[]} */
export function moreSettings(editor, entry) {
  const { draft } = editor;
  const folded = draft.shownFields(entry).filter((field) => draft.folded(entry, field));
  const others = Object.keys(entry.values).filter((path) => !draft.fieldsOf(entry).some((field) => field.path === path));
  const count = others.length + folded.filter((field) => field.folded && field.path in entry.values).length;
  if (entry.section === 'cluster' && count + folded.length === 0) return [];

  const details = make('details', { className: 'sheet-more', open: editor.unfolded.has(entry) },
    make('summary', {}, count > 0 ? `More settings (${count} set)` : 'More settings'),
    make('div', { className: 'sheet-grid' }, ...folded.map((field) => fieldControl(editor, entry, field))),
    ...others.map((path) => otherRow(editor, entry, path)),
    ...(entry.section === 'cluster' ? [] : [newRow(editor, entry)]));
  details.ontoggle = () => editor.unfolded[details.open ? 'add' : 'delete'](entry);
  return [details];
}

/** @type {(editor: FormView, entry: Entry, path: string) => HTMLElement} */
function otherRow(editor, entry, path) {
  const name = path.startsWith(CONFIG) ? path.slice(CONFIG.length) : path;
  const value = entry.values[path];
  const simple = typeof value === 'string';
  const input = newInput({ ariaLabel: name, value: simple ? value : flow(value), readOnly: !simple, title: simple ? '' : 'Change this in the YAML view.' });
  input.oninput = () => editor.set(entry, path, input.value.trim());
  const onclick = () => editor.change(() => editor.draft.set(entry, path, ''), pathOf(entry, 'setting'));
  return make('div', { className: 'sheet-setting' }, make('code', {}, name), withPath(input, pathOf(entry, path)),
    make('button', { type: 'button', className: 'quiet', ariaLabel: `Remove ${name}`, onclick }, 'Remove'));
}

/** @type {(editor: FormView, entry: Entry) => HTMLElement} */
function newRow(editor, entry) {
  const name = withPath(newInput({ ariaLabel: 'Name of another Kafka setting', placeholder: 'setting.name' }), pathOf(entry, 'setting'));
  const value = withPath(newInput({ ariaLabel: 'Its value', placeholder: 'value' }), pathOf(entry, 'value'));
  const row = make('div', { className: 'sheet-setting' }, name, value, make('button', { type: 'button', className: 'quiet', onclick: add }, 'Add'));
  const names = editor.draft.form.settings[entry.section].map((setting) => make('option', { value: setting }));
  const suggestions = make('datalist', { id: `sheet-settings-${++lists}` }, ...names);
  name.setAttribute('list', suggestions.id);
  row.append(suggestions);
  const complete = () => name.value.trim() !== '' && value.value.trim() !== '';

  let appliedPath = '';
  function apply() {
    editor.draft.set(entry, appliedPath, '');
    appliedPath = CONFIG + name.value.trim();
    editor.draft.set(entry, appliedPath, value.value.trim());
  }
  function add() {
    if (complete()) editor.change(apply, pathOf(entry, 'setting'));
    else showError(row, "Give the setting's name and its value.");
  }
  row.onkeydown = (event) => {
    if (event.key === 'Enter' && !event.ctrlKey && !event.metaKey && event.target instanceof HTMLInputElement) add();
  };
  // The rest of the form autosaves, so save this setting too, even if the user never presses Add.
  row.onchange = () => complete() && editor.edit(apply);
  return row;
}
