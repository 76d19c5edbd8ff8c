/** @import {Entry, Field, Form, Option, Reading, Section, Value} from './types.js' */

export const CONFIG = 'config.';

/** @type {Section[]} */
export const NAMED_SECTIONS = ['topics', 'producers', 'consumers'];

/** @param {Value | undefined} value */
export const listOf = (value) => [value ?? []].flat().map(String);

/** @param {Section} section */
export const nounOf = (section) => section.replace(/s$/, '');

/** @type {(entry: Entry, path?: string) => string} */
export const pathOf = (entry, path) => [entry.section, entry.name, path].filter(Boolean).join('.');

/** Whether a field names a stream, a job or a topic. @param {Field} field */
export const isReference = (field) => ['stream', 'job', 'topic', 'topics'].includes(field.kind);

/** Names that differ only in case or punctuation are one name to the server. @param {string} name */
const normalize = (name) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The design that the form is editing. It holds every value of the text, whether or not a control shows it. */
export class Draft {
  /**
   * @param {Form} form
   * @param {Reading} reading
   */
  constructor(form, { entries, comments }) {
    this.form = form;
    this.entries = entries;
    this.comments = comments;
    const blank = entries.length === 0;
    if (this.in('cluster').length === 0) this.add('cluster');
    if (!blank) return;
    for (const { name } of form.streams) {
      this.add('topics', name, { stream: name });
      this.add('producers', `${name}-producer`, { topic: name });
    }
    for (const { name, reads } of form.jobs) this.add('consumers', name, { job: name, topics: reads });
  }

  /** @param {Section} section */
  in(section) {
    return this.entries.filter((entry) => entry.section === section);
  }

  /** @param {Entry} entry */
  fieldsOf(entry) {
    return this.form.fields.filter((field) => field.section === entry.section);
  }

  /** @type {(entry: Entry, field: Field) => boolean} */
  applies(entry, { when }) {
    if (!when) return true;
    const other = this.fieldsOf(entry).find((field) => field.path === when.path);
    return !other || when.is.includes(String(entry.values[when.path] ?? other.default ?? ''));
  }

  /** A field that does not apply is still shown while the text gives it a value. @param {Entry} entry */
  shownFields(entry) {
    /** A reference that is set to its only option needs no control. @param {Field} field */
    const hasOneChoice = (field) => isReference(field) && listOf(entry.values[field.path]).length > 0 && this.optionsOf(entry, field).length === 1;
    return this.fieldsOf(entry).filter((field) => (this.applies(entry, field) || field.path in entry.values) && !hasOneChoice(field));
  }

  /** Whether a field goes under "More settings". A stream or job does if the entry's name already shows it. @type {(entry: Entry, field: Field) => boolean} */
  folded(entry, { folded, kind, path }) {
    return folded || (['stream', 'job'].includes(kind) && entry.values[path] === entry.name);
  }

  /** @type {(entry: Entry, field: Field) => Option[]} */
  optionsOf(entry, field) {
    const { streams, jobs } = this.form;
    const reads = jobs.find((job) => job.name === entry.values.job)?.reads ?? [entry.values.stream];
    /** @type {Record<string, string[]>} */
    const names = {
      stream: streams.map((stream) => stream.name),
      job: jobs.map((job) => job.name),
      key: streams.filter((stream) => reads.includes(stream.name)).flatMap((stream) => stream.keys),
      topic: this.in('topics').map((topic) => topic.name),
    };
    const offered = field.options ?? [];
    const named = new Set([...(names[field.kind === 'topics' ? 'topic' : field.kind] ?? []), ...listOf(entry.values[field.path])]);
    return [...offered, ...[...named].filter((name) => !offered.some((o) => o.value === name)).map((name) => ({ value: name, label: name }))];
  }

  /** @type {(entry: Entry, path: string, value: Value) => void} An empty value unsets it. */
  set(entry, path, value) {
    const applied = this.fieldsOf(entry).filter((field) => this.applies(entry, field));
    if (listOf(value).join('') === '') delete entry.values[path];
    else entry.values[path] = value;

    // Move the values of fields that no longer apply aside, and bring back those of fields that apply again.
    const aside = (entry.aside ??= {});
    for (const field of this.fieldsOf(entry)) {
      const applies = this.applies(entry, field);
      const [from, to] = applies ? [aside, entry.values] : [entry.values, aside];
      if (applies === applied.includes(field) || !(field.path in from)) continue;
      to[field.path] = from[field.path];
      delete from[field.path];
    }
    // A new stream may not have the key that was chosen.
    const key = String(entry.values.key ?? '');
    const keyField = path === 'stream' && this.fieldsOf(entry).find((field) => field.path === 'key');
    if (keyField && !this.optionsOf({ ...entry, values: { stream: value } }, keyField).some((o) => o.value === key)) {
      this.set(entry, 'key', keyField.default ?? '');
    }
  }

  /** @type {(section: Section, name?: string, values?: Record<string, Value>) => Entry} */
  add(section, name = '', values = {}) {
    const entry = { section, name, values };
    for (let n = 2; this.nameTaken(entry, entry.name); n++) entry.name = `${name}-${n}`;
    for (const field of this.fieldsOf(entry)) {
      if (field.required && field.default && this.applies(entry, field)) values[field.path] ??= field.default;
    }
    this.entries.push(entry);
    return entry;
  }

  /** Adds an entry for the first stream, topic or job that has none yet, or else for the first of all. @param {Section} section */
  addConnected(section) {
    /** @type {(names: string[], path: string) => string | undefined} */
    const firstUnused = (names, path) => names.find((name) => !this.in(section).some((entry) => entry.values[path] === name)) ?? names[0];
    const topics = this.in('topics');
    if (section === 'topics') {
      const stream = firstUnused(this.form.streams.map(({ name }) => name), 'stream');
      return this.add(section, stream ?? 'topic', stream ? { stream } : {});
    }
    if (section === 'producers') {
      const topic = firstUnused(topics.map(({ name }) => name), 'topic');
      return this.add(section, topic ? `${topic}-producer` : 'producer', topic ? { topic } : {});
    }
    const job = firstUnused(this.form.jobs.map(({ name }) => name), 'job');
    const reads = this.form.jobs.find(({ name }) => name === job)?.reads ?? [];
    const inputs = topics.filter((topic) => reads.includes(String(topic.values.stream))).map(({ name }) => name);
    return this.add(section, job ?? 'consumer', job ? { job, topics: inputs } : {});
  }

  /** @type {(entry: Entry, name: string) => boolean} */
  nameTaken(entry, name) {
    return this.in(entry.section).some((other) => other !== entry && normalize(other.name) === normalize(name));
  }

  /** @type {(entry: Entry, name: string) => void} */
  rename(entry, name) {
    this.#repoint(entry, [name]);
    entry.name = name;
  }

  /** @param {Entry} entry */
  remove(entry) {
    this.#repoint(entry, []);
    this.entries = this.entries.filter((other) => other !== entry);
  }

  /** @type {(topic: Entry, names: string[]) => void} */
  #repoint(topic, names) {
    if (topic.section !== 'topics') return;
    for (const entry of this.entries) {
      for (const { kind, path } of this.fieldsOf(entry).filter((field) => field.kind.startsWith('topic'))) {
        const pointed = listOf(entry.values[path]).flatMap((name) => (name === topic.name ? names : [name]));
        this.set(entry, path, kind === 'topics' ? pointed : (pointed[0] ?? ''));
      }
    }
  }

  /** Lists what the stress test may need and the design does not give yet. */
  unset() {
    /** @type {(section: Section, path: string, name: string) => boolean} */
    const lacks = (section, path, name) => !this.in(section).some((entry) => entry.values[path] === name);
    return [
      ...this.entries.flatMap((entry) => this.fieldsOf(entry)
        .filter((field) => field.required && this.applies(entry, field) && listOf(entry.values[field.path]).length === 0)
        .map(({ label }) => (entry.name ? `“${label}” for ${entry.name}` : label.toLowerCase()))),
      ...this.form.streams.filter(({ name }) => lacks('topics', 'stream', name)).map(({ name }) => `a topic for ${name}`),
      ...this.in('topics').filter(({ name }) => lacks('producers', 'topic', name)).map(({ name }) => `a producer for ${name}`),
      ...this.form.jobs.filter(({ name }) => lacks('consumers', 'job', name)).map(({ name }) => `a consumer for ${name}`),
    ];
  }
}
