// The candidate's side of a mock with a friend: makes the link, and follows the session while there is one.
import { call } from '../core/api.js';
import { copyField } from '../core/clipboard.js';
import { on, one, whileBusy } from '../core/dom.js';
import { patchLive } from '../core/page.js';
import { trySync } from '../session/sync.js';
import { follow } from './stream.js';
import { updater } from './updater.js';

/** The server keeps only a hash of the link, so this copy must survive a refresh. */
let link = '';
/** @type {(() => void) | null} */
let stop = null;

const api = () => one('[data-session]')?.dataset.session;
const field = () => /** @type {HTMLInputElement} */ (one('#mock-link'));

const update = updater((page) => {
  patchLive(page);
  mount();
});

function changed() {
  trySync();
  update();
}

function ended() {
  stop = null;
  update();
}

export function mount() {
  const linked = one('[data-linked]') !== null;
  // Browsers allow six connections to a host, so a background tab closes its stream.
  if (linked && !document.hidden) {
    stop ??= follow(`${api()}/events`, { changed, ended, lost: update });
  } else {
    stop?.();
    stop = null;
  }
  if (!field()) return;
  field().value = link;
  one('[data-made]')?.toggleAttribute('hidden', !(linked && link));
  one('[data-only-here]')?.toggleAttribute('hidden', !/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname));
}

on('click', '[data-make]', (_, event) => {
  if (event.detail > 1) return; // the second click of a double click would replace the new link
  whileBusy(/** @type {HTMLElement} */ (one('#mock-panel')), async () => {
    link = location.origin + (await call('POST', `${api()}/link`)).path;
    await update();
    field().focus();
  });
});

on('click', '[data-copy]', (/** @type {HTMLElement} */ button) => copyField(field(), button.nextElementSibling));
on('focusin', '#mock-link', () => field().select());
addEventListener('visibilitychange', mount);
