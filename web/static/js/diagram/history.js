// Undo and redo over the diagram's text, however it was changed.

const PAUSE_MS = 1000;
const MAX_STEPS = 200;

export class History {
  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  future = [];
  typedAt = -Infinity;

  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }

  /**
   * Records a change. A run of typing is one step, up to a pause or a new line.
   * @param {string} text
   * @param {boolean} typed
   */
  record(text, typed) {
    if (text === this.text) return;
    const now = performance.now();
    const sameRun = typed && now - this.typedAt < PAUSE_MS && text.split('\n').length === this.text.split('\n').length;
    if (!sameRun) this.past = [...this.past, this.text].slice(-MAX_STEPS);
    this.typedAt = typed ? now : -Infinity;
    this.future = [];
    this.text = text;
  }

  /**
   * @param {'undo' | 'redo'} direction
   * @returns {string} the text after the step
   */
  step(direction) {
    const [from, to] = direction === 'undo' ? [this.past, this.future] : [this.future, this.past];
    const text = from.pop();
    if (text !== undefined) {
      to.push(this.text);
      this.text = text;
      this.typedAt = -Infinity;
    }
    return this.text;
  }
}
