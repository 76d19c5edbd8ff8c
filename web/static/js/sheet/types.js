// The shapes that internal/stress/sheet sends.

/** @typedef {'cluster' | 'topics' | 'producers' | 'consumers'} Section */
/** @typedef {{value: string, label: string, help?: string}} Option */
/**
 * @typedef {object} Field
 * @property {Section} section
 * @property {string} path
 * @property {string} label
 * @property {string} help
 * @property {string} kind
 * @property {Option[]} [options]
 * @property {string} [default]
 * @property {string} [example]
 * @property {boolean} [required]
 * @property {boolean} [folded]
 * @property {{path: string, is: string[]}} [when]
 */
/**
 * @typedef {object} Form
 * @property {{name: string, about?: string, keys: string[]}[]} streams
 * @property {{name: string, about?: string, reads: string[]}[]} jobs
 * @property {Field[]} fields
 * @property {Record<string, string[]>} settings by section
 */
/** @typedef {string | unknown[] | object} Value */
/**
 * @typedef {object} Entry
 * @property {Section} section
 * @property {string} name
 * @property {Record<string, Value>} values by field path
 * @property {Record<string, Value>} [aside] values of fields that another choice has hidden, in case it is changed back
 */
/** @typedef {{line: number, message: string, path?: string}} Mistake */
/** @typedef {{editable: boolean, entries: Entry[], comments: string[], mistakes: Mistake[]}} Reading */

export {};
