// Saves each checkbox that has data-tick="URL" through the outbox, as {name: checked}.
// A box's defaultChecked is what the server holds.
import { all, on, one, showError } from '../core/dom.js';
import { latestPageFetcher, patchLive } from '../core/page.js';
import { hadQueuedChanges, onDelivered, onOutboxChange, send, showPending, waiting } from './outbox.js';

/** @param {ParentNode} [page] */
const boxes = (page) => /** @type {HTMLInputElement[]} */ (all('[data-tick]', page));

/** @param {HTMLInputElement} box */
const urlOf = (box) => box.dataset.tick ?? '';

/** @param {HTMLInputElement} box */
const rowOf = (box) => box.closest('label')?.parentElement ?? box;

const fetchLatest = latestPageFetcher();

/** Updates only the boxes and the live counts. A full refresh would collapse the open sections. */
async function catchUp() {
  // The ticks are safe even if this fails, and the next page load updates the counts.
  const page = await fetchLatest(location.href).catch(() => null);
  if (!page) return;
  patchLive(page);
  const ticked = boxes(page).filter((box) => box.defaultChecked).map(urlOf);
  for (const box of boxes()) box.defaultChecked = ticked.includes(urlOf(box));
  draw();
}

function draw() {
  const changes = waiting();
  for (const box of boxes()) {
    const change = changes.findLast(({ url }) => url === urlOf(box));
    box.checked = change?.body[box.name] ?? box.defaultChecked;
    showPending(rowOf(box), change);
    if (one('.pending', rowOf(box))) box.closest('details')?.setAttribute('open', '');
  }
}

/**
 * @param {HTMLInputElement} box
 * @param {boolean} ticked
 */
function save(box, ticked) {
  showError(rowOf(box));
  const what = `${ticked ? 'Ticked' : 'Unticked'}: ${box.dataset.title ?? box.labels?.[0].textContent}`;
  send({ method: 'PUT', url: urlOf(box), body: { [box.name]: ticked }, what }, rowOf(box));
}

export function mount() {
  // These were changed before this module loaded.
  for (const box of boxes().filter(({ checked, defaultChecked }) => checked !== defaultChecked)) save(box, !box.defaultChecked);
  draw();
  // A tick from an earlier page may have reached the server since this page was rendered.
  if (hadQueuedChanges) catchUp();
}

on('change', '[data-tick]', (box) => save(box, box.checked));
onOutboxChange(draw);
onDelivered(({ url, body }) => {
  const box = boxes().find((candidate) => urlOf(candidate) === url);
  if (!box) return;
  box.defaultChecked = body[box.name];
  // A fetch that mount started may return a page from before this tick, so start a newer one.
  if (hadQueuedChanges || one('[data-live]')) catchUp();
});
