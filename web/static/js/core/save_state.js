// The save indicator in the top bar.
import { make, one } from './dom.js';

/** @typedef {'saved' | 'saving' | 'local' | 'unsaved'} SaveState */

/** @type {Record<SaveState, string>} worst first */
const LABELS = { unsaved: 'Not saved', local: 'Saved in this browser', saving: 'Saving', saved: 'Saved' };

/** @type {Map<string, SaveState>} */
const states = new Map();
let loggedIn = true;

/**
 * Records the state of one field, upload or queue. The indicator shows the worst of them all.
 * @param {string} key
 * @param {SaveState | null} state null to forget it
 */
export function setSaveState(key, state) {
  if (state) states.set(key, state);
  // Just after a failure, an earlier "Saved" would mislead.
  else for (const [other, was] of states) if (other === key || was === 'saved') states.delete(other);
  draw();
}

/** @param {boolean} accepted whether the server still takes this page's requests */
export function setLoggedIn(accepted) {
  loggedIn = accepted;
  draw();
}

function draw() {
  const present = new Set(states.values());
  const worst = /** @type {SaveState[]} */ (Object.keys(LABELS)).find((candidate) => present.has(candidate));
  const indicator = one('#save-state');
  // While the user is logged out nothing can be sent, so never show "Saving" or "Saved".
  const loggedOutState = worst === 'local' || worst === 'saving' ? 'local' : 'out';
  const state = loggedIn || worst === 'unsaved' ? worst : loggedOutState;
  const label = state === 'out' ? 'Logged out' : state ? LABELS[state] : '';
  const link = helpLink(state === 'unsaved');
  const parts = link ? [`${label} · `, link] : [label];
  if (!indicator || indicator.textContent === (link ? `${label} · ${link.textContent}` : label)) return;
  indicator.dataset.state = state ?? '';
  indicator.replaceChildren(...parts);
}

/** @param {boolean} unsaved whether leaving the page could lose something */
function helpLink(unsaved) {
  if (loggedIn) return unsaved && one('#refused') ? make('a', { href: '#refused' }, 'See why') : null;
  const next = encodeURIComponent(location.pathname + location.search);
  return make('a', { href: `/login?next=${next}`, target: unsaved ? '_blank' : '' }, 'Log in');
}
