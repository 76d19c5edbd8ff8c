import { call } from '../core/api.js';
import { setSaveState } from '../core/save_state.js';
import { store } from '../core/storage.js';
import { draftKey } from './drafts.js';

const DEBOUNCE_MS = 600;
const MAX_DELAY_MS = 2000;
const RETRY_MS = 2000;

/** @typedef {import('../core/api.js').ApiError} ApiError */
/** @typedef {{text: string, version: number, frozen: boolean}} Current */

/** Autosaves one text, one request at a time. A draft stays in the browser until the server has the text. */
export class Saver extends EventTarget {
  /** @type {string | null} a text that was sent, and may or may not have been saved */
  sent = null;
  /** @type {Current | null} the text that another tab saved, until the user chooses between the two */
  conflict = null;
  /** @type {ApiError | null} */
  error = null;
  /** @type {string[]} ids of the server's copies of refused saves, to delete once the conflict is resolved */
  kept = [];
  /** Whether its field is on the page, so that the user can be asked to choose between two texts. */
  hasField = false;
  #superseded = false;
  /** @type {Promise<void> | null} */
  #running = null;
  #timer = 0;
  #waitingSince = 0;

  /**
   * @param {string} url
   * @param {string} text
   * @param {number} version
   * @param {string} [key] where its draft is stored
   */
  constructor(url, text, version, key = draftKey(url)) {
    super();
    this.url = url;
    this.key = key;
    this.text = text;
    /** @type {string | null} what the server holds at `version`; null if unknown */
    this.saved = text;
    this.version = version;
  }

  get dirty() {
    return this.text !== this.saved || this.sent !== null;
  }

  /** @param {string} text */
  change(text) {
    this.text = text;
    this.publish();
    this.#waitingSince ||= Date.now();
    this.#sendIn(Math.min(DEBOUNCE_MS, this.#waitingSince + MAX_DELAY_MS - Date.now()));
  }

  /**
   * Takes the server's text and version as the base for the next save.
   * @param {{text: string, version: number}} current
   * @param {string} text
   */
  rebase(current, text) {
    Object.assign(this, { saved: current.text, version: current.version, conflict: null, text });
  }

  /** Sends what is unsaved. It never rejects: look at `dirty` afterwards. */
  flush() {
    clearTimeout(this.#timer);
    this.#waitingSince = 0;
    this.#running ??= this.#drain().finally(() => {
      this.#running = null;
    });
    return this.#running;
  }

  /** Stores or clears the draft, and notifies the page. Returns false if the draft could not be stored. */
  publish() {
    const { url, text, version, sent } = this;
    const stored = store(this.key, this.dirty ? { url, text, version, sent } : null);
    const stuck = this.error || this.conflict;
    if (!this.dirty) setSaveState(this.key, 'saved');
    else if (stuck) setSaveState(this.key, stored ? 'local' : 'unsaved');
    else setSaveState(this.key, 'saving');
    this.dispatchEvent(new Event('change'));
    return stored;
  }

  /** @param {number} ms */
  #sendIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), ms);
  }

  async #drain() {
    if (!this.dirty && this.kept.length === 0) return;
    do {
      if (this.conflict) break;
      await (this.dirty ? this.#send() : this.#discardKept());
      if (this.error) break;
    } while (this.dirty || this.kept.length > 0);
    this.publish();
    if (this.error?.retryable) this.#sendIn(RETRY_MS);
    if (this.#superseded) this.dispatchEvent(new Event('superseded'));
    this.#superseded = false;
  }

  async #send() {
    // If a reply was lost, send that same text again first. A 409 that contains it shows that the first attempt arrived.
    const text = (this.sent ??= this.text);
    this.publish();
    try {
      const { version } = await call('PUT', this.url, { text, version: this.version });
      Object.assign(this, { saved: text, version, sent: null, error: null });
    } catch (error) {
      this.error = /** @type {ApiError} */ (error);
      if (this.error.retryable) return;
      this.sent = null;
      if (this.error.status === 409) this.#refused(text, this.error.problem);
      else if (this.text !== text) this.error = null; // the newer text may be acceptable
    }
  }

  /**
   * @param {string} text
   * @param {{current: Current, kept?: string}} refusal
   */
  #refused(text, { current, kept }) {
    this.error = null;
    if (kept) this.kept.push(kept);
    // Overwriting loses nothing if the server's text is our own earlier save, or a prefix of ours.
    if (!current.frozen && (current.text === text || this.text.startsWith(current.text))) {
      this.rebase(current, this.text);
      return;
    }
    // The server keeps a copy of each save that it refuses. Send the newest text before giving up, so that it has that too.
    if (this.text !== text) return;
    if (this.hasField && !current.frozen) {
      this.conflict = current;
      return;
    }
    // The user can't be asked, so the server's text wins and its copy of ours must stay.
    this.kept = this.kept.filter((id) => id !== kept);
    this.rebase(current, current.text);
    this.#superseded = true;
  }

  async #discardKept() {
    const session = this.url.replace(/\/answers\/.*/, '');
    for (const id of this.kept.splice(0)) {
      // If this fails, the copy stays on the page, where the user can discard it.
      await call('DELETE', `${session}/kept/${id}`).catch(() => {});
      document.querySelector(`[data-kept="${id}"]`)?.remove();
    }
  }
}
