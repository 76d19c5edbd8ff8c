// The design sheet: a form and a YAML view of one autosaved textarea.
import { call } from '../api.js';
import { all, make, one, selectLine } from '../dom.js';
import { debounce } from '../timing.js';
import { Draft } from './draft.js';
import { Editor } from './form.js';
import { toYAML } from './yaml.js';

/** @import {Form, Mistake, Reading} from './types.js' */

const DEBOUNCE_MS = 600;

/** @returns {Reading} */
const blank = () => ({ editable: true, entries: [], comments: [], mistakes: [] });

/** @param {HTMLElement} root */
export function mount(root) {
  const start = /** @type {{form: Form, reading: Reading}} */ (JSON.parse(root.dataset.start ?? ''));
  const { form } = start;
  const area = /** @type {HTMLTextAreaElement} */ (one('textarea', root));
  const cards = /** @type {HTMLElement} */ (one('.sheet-form', root));
  const notes = /** @type {HTMLElement} */ (one('.sheet-notes', root));
  /** @type {Editor | null} */
  let editor = null;
  /** @type {string | null} the text that the form stands for */
  let drawn = null;

  /** @param {'form' | 'yaml'} view */
  function show(view) {
    cards.hidden = view !== 'form';
    area.hidden = view !== 'yaml';
    for (const button of all('[data-view]', root)) button.ariaPressed = String(button.dataset.view === view);
  }

  /** @type {(mistakes: Mistake[] | null, lead?: string) => void} null while the user is still typing */
  function report(mistakes, lead) {
    const inForm = area.hidden && editor;
    const listed = inForm ? inForm.mark(mistakes ? [...mistakes, ...inForm.unreadable()] : []) : (mistakes ?? []);
    const unset = inForm ? inForm.draft.unset() : [];
    notes.replaceChildren(
      ...(lead ? [make('p', { className: 'notice warning' }, lead)] : []),
      ...listed.map(({ line, message }) => make('p', { className: 'error' },
        make('button', { type: 'button', className: 'link', onclick: () => goTo(line) }, `Line ${line}`), `: ${message}`)),
      ...(unset.length > 0 ? [make('p', { className: 'help sheet-unset' }, `Not set yet: ${unset.join(', ')}.`)] : []));
  }

  /** @param {number} line */
  function goTo(line) {
    show('yaml');
    selectLine(area, line);
  }

  /** @returns {Promise<Reading | null>} null if the text has changed meanwhile */
  async function read() {
    const text = area.value;
    const reading = await call('POST', '/api/v1/tools/sheet', { text, streams: form.streams, jobs: form.jobs });
    return text === area.value ? reading : null;
  }

  // The check only advises: without a connection, the form still works and the top bar says where the text is.
  const check = () => read().then((reading) => reading && report(reading.mistakes), () => report([]));

  function write() {
    if (!editor || drawn !== area.value) return;
    drawn = area.value = toYAML(editor.draft);
    area.dispatchEvent(new Event('input', { bubbles: true }));
    report(null);
  }

  /** @param {Reading} reading of the present text */
  function draw(reading) {
    if (reading.editable) {
      editor = new Editor(cards, new Draft(form, reading), write);
      drawn = area.value;
    }
    show(reading.editable ? 'form' : 'yaml');
    report(reading.mistakes, reading.editable ? '' : "The form can't show this text until it is fixed. It is kept as you typed it.");
  }

  async function openForm() {
    if ('starter' in area.dataset) area.value = '';
    delete area.dataset.starter;
    if (drawn === area.value) {
      show('form');
      report([]);
      check();
      return;
    }
    // The form is out of date, and an edit in it would write over the newer text.
    cards.inert = true;
    try {
      const reading = await read();
      if (reading) draw(reading);
      else await openForm();
    } catch (error) {
      show('yaml');
      report([], /** @type {Error} */ (error).message);
    }
    cards.inert = false;
  }

  function openYAML() {
    if (area.value === '') showStarter();
    show('yaml');
    report([]);
    check();
  }

  // Without an input event, so that only looking saves nothing.
  function showStarter() {
    area.value = toYAML(new Draft(form, blank()));
    area.dataset.starter = '';
  }

  function replaced() {
    delete area.dataset.starter;
    if (area.hidden) openForm();
    else openYAML();
  }

  area.addEventListener('input', () => delete area.dataset.starter);
  area.addEventListener('input', debounce(check, DEBOUNCE_MS).soon);
  area.addEventListener('replaced', replaced);
  for (const button of all('[data-view]', root)) button.onclick = button.dataset.view === 'form' ? openForm : openYAML;

  if (area.value === area.defaultValue) draw(start.reading);
  else openForm();
}
