// Changes that need no answer from the server wait here, in the browser's storage, until it has them.
// Any tab may send the oldest, and none sends the next before that is answered. The server
// applies each key once, so tabs need no lock between them to keep the order.
import { call, USER } from './api.js';
import { make, one, showError } from './dom.js';
import { report, reportLogin } from './save_state.js';
import { loadRequests, store, userKey } from './storage.js';

/**
 * @typedef {object} Change
 * @property {string} id its Idempotency-Key
 * @property {number} at when it was made, and later than any before it
 * @property {string} method
 * @property {string} url
 * @property {any} body
 * @property {string} what the change in words, to show if it is refused
 * @property {string} [refused] the server's reason
 */

const PREFIX = `${userKey('change')}:`;
const RETRY_MS = 2000;
const MAX_FAULTS = 5;
const OPENED_AT = Date.now();

/** @type {Map<string, Change>} what storage had no room for */
const unstored = new Map();
/** @type {(() => void)[]} */
const watchers = [];
/** @type {((change: Change, reply: any) => void)[]} */
const receivers = [];
/** @type {import('./api.js').ApiError | null} why the oldest change is still here */
let stall = null;
/** @type {Promise<void> | null} */
let running = null;
let faults = 0;
let timer = 0;

/** @returns {Change[]} oldest first */
function changes() {
  const inStorage = USER ? loadRequests(PREFIX).map(({ value }) => value) : [];
  return [...inStorage.filter(({ id }) => !unstored.has(id)), ...unstored.values()].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}

export const waiting = () => changes().filter((change) => !change.refused);
export const refused = () => changes().filter((change) => change.refused);

/** @param {(typeof watchers)[0]} watcher runs whenever the outbox changes, in any tab */
export const onOutbox = (watcher) => watchers.push(watcher);

/** @param {(typeof receivers)[0]} receiver is told when the server has a change; the reply is null unless this tab got it there */
export const onArrival = (receiver) => receivers.push(receiver);

/** @param {Change} change */
function keep(change) {
  if (store(PREFIX + change.id, change)) unstored.delete(change.id);
  else unstored.set(change.id, change);
}

/** @param {Change} change */
function forget({ id }) {
  store(PREFIX + id, null);
  unstored.delete(id);
}

/** @param {Change} change a refused one, that the user has been told of */
export function dismiss(change) {
  forget(change);
  tell(null);
}

/** @param {'saved' | null} [otherwise] what the top bar says if nothing is left */
function tell(otherwise = 'saved') {
  for (const watcher of watchers) watcher();
  if (refused().length > 0 || (stall && unstored.size > 0)) report(PREFIX, 'unsaved');
  else if (waiting().length > 0) report(PREFIX, stall ? 'local' : 'saving');
  else report(PREFIX, otherwise);
}

/** @param {Change} change */
async function deliver(change) {
  const age = Math.max(0, Math.floor((Date.now() - change.at) / 1000));
  let reply;
  try {
    reply = await call(change.method, change.url, change.body, { 'Idempotency-Key': change.id, 'Caseload-Age': String(age) });
  } catch (caught) {
    const error = /** @type {import('./api.js').ApiError} */ (caught);
    // A change that the server keeps failing on must not hold up the rest for ever.
    stall = error.passing && !(error.status === 500 && ++faults >= MAX_FAULTS) ? error : null;
    if (stall) return;
    faults = 0;
    if (waiting().some(({ id }) => id === change.id)) keep({ ...change, refused: error.message });
    return;
  }
  [stall, faults] = [null, 0];
  const news = changes().some(({ id }) => id === change.id);
  forget(change);
  if (news) for (const receiver of receivers) receiver(change, reply);
}

async function drain() {
  for (let [oldest] = waiting(); oldest; [oldest] = waiting()) {
    await deliver(oldest);
    tell();
    if (stall) return retrySoon();
  }
  stall = null;
}

function retrySoon() {
  clearTimeout(timer);
  timer = setTimeout(flush, RETRY_MS);
}

function flush() {
  running ??= drain().finally(() => {
    running = null;
  });
  return running;
}

/**
 * Keeps a change, and tries to send it.
 * @param {Pick<Change, 'method' | 'url' | 'body' | 'what'>} request
 * @param {Element} control where to say so if it is refused at once
 * @returns {Promise<boolean>} whether the server has it by now
 */
export async function send(request, control) {
  // Unlike randomUUID, this is there on plain HTTP too.
  const id = [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join('-');
  keep({ ...request, id, at: Math.max(Date.now(), (changes().at(-1)?.at ?? 0) + 1) });
  tell();
  await flush();
  const left = changes().find((change) => change.id === id);
  if (left?.refused && control.checkVisibility() && !document.hidden) {
    showError(control, left.refused);
    dismiss(left);
  }
  return !left;
}

/** Sends everything that waits, and throws if it can't. */
export async function sendAll() {
  await flush();
  if (stall) throw stall;
}

/**
 * Shows, or clears, the note that a control's change is waiting. One that goes straight through needs none.
 * @param {Element} within
 * @param {Change | undefined} change
 * @param {string} [text]
 */
export function showPending(within, change, text = 'Waiting to be sent') {
  const note = one(':scope > .pending', within);
  if (!change || !(stall || change.at < OPENED_AT)) note?.remove();
  else if (!note) within.append(make('p', { className: 'pending' }, text));
  else if (note.textContent !== text) note.textContent = text;
}

addEventListener('storage', ({ key, oldValue, newValue }) => {
  if (!key?.startsWith(PREFIX)) return;
  /** @type {Change | null} */
  const gone = newValue === null ? JSON.parse(oldValue ?? 'null') : null;
  if (gone && !gone.refused) {
    reportLogin(true);
    for (const receiver of receivers) receiver(gone, null);
  }
  tell(gone?.refused ? null : 'saved');
  retrySoon(); // the other tab may close before it has sent them
});

for (const type of ['online', 'visibilitychange']) addEventListener(type, flush);

addEventListener('beforeunload', (event) => {
  if (unstored.size > 0) event.preventDefault();
});

/** Whether earlier pages had left anything when this one opened. */
export const hadBacklog = changes().length > 0;

/** Sends what earlier pages left. The page's modules must be listening by now. */
export function resume() {
  if (!hadBacklog) return;
  tell();
  flush();
}
