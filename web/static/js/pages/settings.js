// Saves each setting as it is changed, through the outbox.
import { all, make, on, one, showError } from '../core/dom.js';
import { latestPageFetcher, patch, refresh } from '../core/page.js';
import { hadQueuedChanges, onDelivered, onOutboxChange, send, sendAll, showPending, waiting } from '../saving/outbox.js';

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

const SETTINGS = '/api/v1/settings';
const CONTROLS = '#settings [name]';

const controls = () => /** @type {Control[]} */ (all(CONTROLS));

/** @param {Control} control */
const fieldOf = (control) => control.closest('.field') ?? control;

/** @type {(change: import('../saving/outbox.js').Change, control: Control) => boolean} */
const isFor = (change, control) => change.url === SETTINGS && control.name in change.body;

/** @param {Control} control */
function save(control) {
  const field = fieldOf(control);
  one('.settings-saved', field)?.remove();
  showError(field);
  // A date field fires a change for each digit of the year, so an invalid value is reported only on blur.
  if (!control.validity.valid) return;
  const value = 'number' in control.dataset ? Number(control.value) : control.value;
  send({ method: 'PUT', url: SETTINGS, body: { [control.name]: value }, what: `${control.labels?.[0].textContent}: ${control.value || 'none'}` }, field);
}

const fetchLatest = latestPageFetcher();

async function showStudyDay() {
  const page = await fetchLatest(location.pathname);
  if (page) patch(page, all('#study-day'));
}

on('change', CONTROLS, save);
on('focusout', CONTROLS, (/** @type {Control} */ control) => {
  if (!control.validity.valid) showError(fieldOf(control), `Not saved. ${control.validationMessage}`);
});
on('click', '#clear-interview', () => {
  const date = /** @type {HTMLInputElement} */ (one('#interview'));
  date.value = '';
  save(date);
});

onOutboxChange(() => {
  for (const control of controls()) showPending(fieldOf(control), waiting().findLast((change) => isFor(change, control)));
});

onDelivered((change) => {
  const control = controls().find((candidate) => isFor(change, candidate));
  if (!control || String(change.body[control.name]) !== control.value) return;
  // The top bar says so too, but not on a phone.
  one('.settings-saved', fieldOf(control))?.remove();
  one('label', fieldOf(control))?.after(make('span', { className: 'settings-saved' }, 'Saved'));
  if (['time_zone', 'day_starts_at'].includes(control.name)) showStudyDay().catch(() => {});
});

// This page may have been rendered before the queued changes arrived.
if (hadQueuedChanges) sendAll().then(() => refresh()).catch(() => {});

/** Saves what was changed before this module loaded. A text field that still has the focus will fire its own change event. */
export function mount() {
  for (const control of controls()) {
    const changed = control instanceof HTMLSelectElement ? !control.selectedOptions[0].defaultSelected : control.value !== control.defaultValue;
    if (changed && !control.matches('input:not([type="date"]):focus')) save(control);
  }
}
