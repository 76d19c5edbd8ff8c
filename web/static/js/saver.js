import { call } from './api.js';
import { draftKey } from './drafts.js';
import { report } from './save_state.js';
import { store } from './storage.js';

const QUIET_MS = 600;
const LONGEST_WAIT_MS = 2000;
const RETRY_MS = 2000;

/** @typedef {import('./api.js').ApiError} ApiError */
/** @typedef {{text: string, version: number, frozen: boolean}} Current */

/** Keeps one answer saved: one request at a time, with a draft in the browser until the server has the text. */
export class Saver extends EventTarget {
  /** @type {string | null} a text whose save has no known outcome yet */
  sent = null;
  /** @type {Current | null} another tab's text, waiting for the user to choose */
  rival = null;
  /** @type {ApiError | null} */
  error = null;
  /** @type {string[]} copies that the server kept of refused saves, to discard once they are merged */
  kept = [];
  /** Whether its field is on the page, so that the user can be asked to choose between two texts. */
  attended = false;
  #gaveWay = false;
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
    this.note();
    this.#waitingSince ||= Date.now();
    this.#sendIn(Math.min(QUIET_MS, this.#waitingSince + LONGEST_WAIT_MS - Date.now()));
  }

  /**
   * Takes the server's text as the one that changes are made over.
   * @param {{text: string, version: number}} current
   * @param {string} text
   */
  rebase(current, text) {
    Object.assign(this, { saved: current.text, version: current.version, rival: null, text });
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

  /** Stores or clears the draft, and tells the page. Returns whether the text is safe in the browser. */
  note() {
    const { url, text, version, sent } = this;
    const stored = store(this.key, this.dirty ? { url, text, version, sent } : null);
    const stuck = this.error || this.rival;
    if (!this.dirty) report(this.key, 'saved');
    else if (stuck) report(this.key, stored ? 'local' : 'unsaved');
    else report(this.key, 'saving');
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
      if (this.rival) break;
      await (this.dirty ? this.#send() : this.#discardKept());
      if (this.error) break;
    } while (this.dirty || this.kept.length > 0);
    this.note();
    if (this.error?.passing) this.#sendIn(RETRY_MS);
    if (this.#gaveWay) this.dispatchEvent(new Event('gaveway'));
    this.#gaveWay = false;
  }

  async #send() {
    // A text of unknown fate goes again first: a 409 that holds it then proves that it had arrived.
    const text = (this.sent ??= this.text);
    this.note();
    try {
      const { version } = await call('PUT', this.url, { text, version: this.version });
      Object.assign(this, { saved: text, version, sent: null, error: null });
    } catch (error) {
      this.error = /** @type {ApiError} */ (error);
      if (this.error.passing) return;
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
    // Writing over our own earlier save, or over a text that ours continues, loses nothing.
    if (!current.frozen && (current.text === text || this.text.startsWith(current.text))) {
      this.rebase(current, this.text);
      return;
    }
    // The server keeps what it refuses, so it must be sent the newest text before anything is given up.
    if (this.text !== text) return;
    if (this.attended && !current.frozen) {
      this.rival = current;
      return;
    }
    this.kept = this.kept.filter((id) => id !== kept);
    this.rebase(current, current.text);
    this.#gaveWay = true;
  }

  async #discardKept() {
    const session = this.url.replace(/\/answers\/.*/, '');
    for (const id of this.kept.splice(0)) {
      // If this fails, the copy stays on show and can be discarded by hand.
      await call('DELETE', `${session}/kept/${id}`).catch(() => {});
      document.querySelector(`[data-kept="${id}"]`)?.remove();
    }
  }
}
