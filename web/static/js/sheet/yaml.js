// Writes a draft as YAML, one value a line. Parsing is left to the server, so that there is one parser.
import { CONFIG, NAMED_SECTIONS } from './draft.js';

/** @import {Draft} from './draft.js' */
/** @import {Entry} from './types.js' */

const PLAIN = /^(?!null$)-?\w([\w ./*+%-]*[\w%])?$/i;

// JSON leaves these as they are, and YAML refuses them or takes them for line breaks.
const UNPRINTABLE = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** @type {(value: unknown) => string} */
export function flow(value) {
  if (Array.isArray(value)) return `[${value.map(flow).join(', ')}]`;
  if (value instanceof Object) return `{${Object.entries(value).map(pair).join(', ')}}`;
  if (PLAIN.test(String(value))) return String(value);
  return JSON.stringify(value).replace(UNPRINTABLE, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** @param {[string, unknown]} entry */
const pair = ([key, value]) => `${flow(key)}: ${flow(value)}`;

/** @type {(key: string, lines: string[]) => string[]} */
const block = (key, lines) => (lines.length === 0 ? [] : [`${flow(key)}:`, ...lines.map((line) => `  ${line}`)]);

/** @param {Draft} draft */
export function toYAML(draft) {
  /** @param {Entry} entry */
  function body(entry) {
    const paths = [...new Set([...draft.fieldsOf(entry).map((field) => field.path), ...Object.keys(entry.values)])]
      .filter((path) => path in entry.values);
    return [
      ...paths.filter((path) => !path.startsWith(CONFIG)).map((path) => pair([path, entry.values[path]])),
      ...block('config', paths.filter((path) => path.startsWith(CONFIG)).map((path) => pair([path.slice(CONFIG.length), entry.values[path]]))),
    ];
  }
  /** @param {Entry} entry */
  function named(entry) {
    const lines = block(entry.name, body(entry));
    return lines.length > 0 ? lines : [pair([entry.name, {}])];
  }
  return [
    ...draft.comments,
    ...block('cluster', draft.in('cluster').flatMap(body)),
    ...NAMED_SECTIONS.flatMap((section) => block(section, draft.in(section).flatMap(named))),
    '',
  ].join('\n');
}
