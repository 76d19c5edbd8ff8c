// The form view: a card for the cluster and for each topic, producer and consumer.
import { all, make, one, showError } from '../core/dom.js';
import { remedyFor } from './amounts.js';
import { fieldControl, newInput, withPath } from './controls.js';
import { NAMED_SECTIONS, nounOf, pathOf } from './draft.js';
import { moreSettings } from './settings.js';

/** @import {Draft} from './draft.js' */
/** @import {Entry, Mistake, Section, Value} from './types.js' */

export class FormView {
  /** @type {Set<Entry>} the entries whose "More settings" is open */
  unfolded = new Set();
  /** @type {{entry: Entry, before: Entry[]} | null} */
  #removed = null;

  /**
   * @param {HTMLElement} root
   * @param {Draft} draft
   * @param {() => void} changed
   */
  constructor(root, draft, changed) {
    this.root = root;
    this.draft = draft;
    this.changed = changed;
    this.#draw();
  }

  /** Sets a value, and redraws only if other controls depend on it. @type {(entry: Entry, path: string, value: Value) => void} */
  set(entry, path, value) {
    const affectsOthers = ['stream', 'job'].includes(path) || this.draft.fieldsOf(entry).some((field) => field.when?.path === path);
    if (affectsOthers) this.change(() => this.draft.set(entry, path, value), pathOf(entry, path));
    else this.edit(() => this.draft.set(entry, path, value));
  }

  /** @type {(edit: () => void, focus?: string) => void} */
  change(edit, focus) {
    this.edit(edit);
    this.#draw(focus);
  }

  /** Amounts that could not be turned into numbers. The server's check of the sheet reads only a setting's name, so it misses these. */
  unreadable() {
    return this.draft.entries.flatMap((entry) => this.draft.shownFields(entry).flatMap(({ path, kind, label }) => {
      const remedy = path in entry.values && remedyFor(kind, String(entry.values[path]));
      return remedy ? [{ line: 0, path: pathOf(entry, path), message: `${label} can't be read. ${remedy}` }] : [];
    }));
  }

  /** Marks the controls that have mistakes, and returns the other mistakes. @param {Mistake[]} mistakes */
  mark(mistakes) {
    for (const shown of all('.sheet-mistake', this.root)) shown.remove();
    for (const control of all('[aria-invalid]', this.root)) control.ariaInvalid = null;
    return mistakes.filter(({ path, message }) => {
      const control = path && this.#control(path);
      if (!control) return true;
      control.ariaInvalid = 'true';
      control.closest('details')?.setAttribute('open', '');
      control.closest('.sheet-grid, .sheet-setting')?.after(make('p', { className: 'error sheet-mistake', role: 'status' }, message));
      return false;
    });
  }

  /** @param {string} path */
  #control(path) {
    return all('[data-path]', this.root).find((control) => control.dataset.path === path);
  }

  /** Makes and saves a change that the controls already show. @param {() => void} edit */
  edit(edit) {
    this.#removed = null;
    one('.sheet-undo', this.root)?.remove();
    edit();
    this.changed();
  }

  /** @param {string} [focus] */
  #draw(focus) {
    this.root.replaceChildren(...this.draft.in('cluster').map((entry) => this.#card(entry)), ...NAMED_SECTIONS.map((section) => this.#section(section)));
    if (focus) this.#control(focus)?.focus();
  }

  /** @param {Section} section */
  #section(section) {
    const add = () => {
      this.change(() => this.draft.addConnected(section));
      const name = /** @type {HTMLInputElement} */ (this.#control(pathOf(this.draft.in(section).slice(-1)[0], 'name')));
      name.focus();
      name.select();
    };
    const element = make('div', { className: 'sheet-section', role: 'group', ariaLabel: section },
      ...this.draft.in(section).map((entry) => this.#card(entry)),
      withPath(make('button', { type: 'button', className: 'quiet', onclick: add }, `+ Add a ${nounOf(section)}`), `${section}.add`));
    const removed = this.#removed;
    if (removed?.entry.section === section) {
      const onclick = () => this.change(() => Object.assign(this.draft, { entries: removed.before }), pathOf(removed.entry, 'name'));
      element.append(make('span', { className: 'sheet-undo help' }, `Removed ${removed.entry.name}. `,
        withPath(make('button', { type: 'button', className: 'link', onclick }, 'Undo'), 'undo')));
    }
    return element;
  }

  /** @param {Entry} entry */
  #card(entry) {
    const { streams, jobs } = this.draft.form;
    const about = [...streams.filter(({ name }) => name === entry.values.stream), ...jobs.filter(({ name }) => name === entry.values.job)][0]?.about;
    const fields = this.draft.shownFields(entry).filter((field) => !this.draft.folded(entry, field));
    const hint = make('p', { className: 'sheet-hint', ariaHidden: 'true' }); // each control's title says the same

    const card = make('div', { className: 'sheet-card', role: 'group', ariaLabel: `${nounOf(entry.section)} ${entry.name}` },
      make('div', { className: 'sheet-head' }, make('span', { className: 'eyebrow' }, nounOf(entry.section)), ...(entry.name ? this.#nameControls(entry) : [])),
      ...(about ? [make('p', { className: 'help' }, about)] : []),
      make('div', { className: 'sheet-grid' }, ...fields.map((field) => fieldControl(this, entry, field))),
      hint,
      ...moreSettings(this, entry));
    for (const type of ['focusin', 'input']) {
      card.addEventListener(type, ({ target }) => {
        const label = /** @type {HTMLElement} */ (target).closest('label.sheet-field');
        if (label) hint.replaceChildren(make('strong', {}, `${label.firstChild?.textContent}: `), /** @type {HTMLElement} */ (target).title);
      });
    }
    return card;
  }

  /** Renames an entry, and redraws only the other sections, so that the name field keeps the focus. @type {(entry: Entry, name: string, card: HTMLElement) => void} */
  #rename(entry, name, card) {
    const was = pathOf(entry);
    this.edit(() => this.draft.rename(entry, name));
    card.ariaLabel = `${nounOf(entry.section)} ${name}`;
    for (const control of all('[data-path]', card)) withPath(control, pathOf(entry) + control.dataset.path?.slice(was.length));
    for (const [i, element] of all('.sheet-section', this.root).entries()) {
      if (NAMED_SECTIONS[i] !== entry.section) element.replaceWith(this.#section(NAMED_SECTIONS[i]));
    }
  }

  /** @param {Entry} entry */
  #nameControls(entry) {
    const noun = nounOf(entry.section);
    const input = withPath(newInput({ className: 'sheet-name', ariaLabel: `Name of this ${noun}`, value: entry.name, maxLength: 249 }), pathOf(entry, 'name'));
    input.oninput = () => {
      const name = input.value.trim();
      const taken = this.draft.nameTaken(entry, name);
      showError(/** @type {Element} */ (input.parentElement), taken && `Another ${noun} has that name. Choose a different one.`);
      if (name && !taken) this.#rename(entry, name, /** @type {HTMLElement} */ (input.closest('.sheet-card')));
    };
    input.onblur = () => (input.value ||= entry.name);
    const remove = () => {
      const before = structuredClone(this.draft.entries);
      this.edit(() => this.draft.remove(entry));
      this.#removed = { entry, before };
      this.#draw('undo');
    };
    return [input, withPath(make('button', { type: 'button', className: 'quiet', ariaLabel: `Remove this ${noun}`, onclick: remove }, 'Remove'), pathOf(entry, 'remove'))];
  }
}
