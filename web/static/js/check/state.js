// The editor's text, stored so that it survives a reload.
import { load, store, userKey } from '../core/storage.js';

/**
 * @typedef {object} State
 * @property {string} text
 * @property {boolean} edited whether the user has changed it; an unchanged example or file can be opened again
 * @property {string} earlier the last edited text that was replaced
 */

/** @returns {State} */
export function loadState() {
  const { text, edited, earlier } = load(userKey('check')) ?? {};
  return typeof text === 'string' && typeof earlier === 'string' ? { text, edited, earlier } : { text: '', edited: false, earlier: '' };
}

/** @type {(state: State) => boolean} Returns false if storage is full or disabled. */
export const storeState = (state) => store(userKey('check'), state);

/** @type {(state: State, text: string) => State} Replaces the text. If the old one was edited, it becomes `earlier`. */
export const withText = (state, text) => ({ text, edited: false, earlier: state.edited && state.text.trim() ? state.text : state.earlier });

/** @type {(state: State) => State} */
export const withEarlierText = (state) => ({ ...withText({ ...state, earlier: '' }, state.earlier), edited: true });
