// Marks rubric points, and picks the user's own sentences as evidence.
import { call } from '../core/api.js';
import { all, on, one, showError } from '../core/dom.js';
import { onPage } from '../core/page.js';
import { onDelivered, onOutboxChange, send, showPending, waiting } from '../saving/outbox.js';

const MAX_EVIDENCE = 2000;
const MARKS = ['unprompted', 'when_asked', 'missed'];

/** @typedef {{mark?: string, evidence?: string, disagreement?: string}} Marking */

/** @type {WeakMap<Element, Marking>} what the server holds for each point */
const confirmed = new WeakMap();

/**
 * @param {HTMLElement} point
 * @param {string} mark
 * @param {string} [evidence]
 */
async function save(point, mark, evidence = '') {
  const radio = radios(point).find(({ value }) => value === mark);
  const what = `${radio?.labels?.[0].textContent}: ${one('legend', point)?.textContent?.trim()}${evidence && ` Evidence: “${evidence.trim()}”`}`;
  const unearned = !evidence && radio?.dataset.unearned;
  showError(point, unearned);
  if (unearned) return draw();
  await send({ method: 'PUT', url: point.dataset.point ?? '', body: { mark, evidence }, what }, point);
}

function draw() {
  const changes = waiting();
  for (const point of all('.point[data-point]')) {
    const change = changes.findLast(({ url }) => url === point.dataset.point);
    /** @type {Marking} */
    const { mark = '', evidence, disagreement } = change?.body ?? confirmed.get(point) ?? {};
    point.dataset.mark = mark;
    for (const radio of radios(point)) radio.checked = radio.value === mark;
    showText(one('.evidence', point), evidence);
    showText(one('.disagreement', point), disagreement);
    showPending(one('fieldset', point) ?? point, change);
  }
  one('#marked')?.replaceChildren(String(all('.point:not([data-mark=""])').length));
}

onDelivered(async ({ url, body }, reply) => {
  const point = all('.point').find(({ dataset }) => dataset.point === url);
  if (!point) return;
  confirmed.set(point, body);
  // Only the request that applied the change gets the session back. If that was another tab's, fetch it.
  const session = reply ?? (await call('GET', url.replace(/\/marks\/.*/, '')).catch(() => null));
  if (confirmed.get(point) !== body || !session) return;
  confirmed.set(point, session.rubric.find((/** @type {{id: string}} */ { id }) => id === point.dataset.id));
  if (!reply) draw();
});

/** @param {Element} point */
const radios = (point) => /** @type {HTMLInputElement[]} */ (all('.marks input', point));

/**
 * @param {HTMLElement | null} element
 * @param {string} [text]
 */
function showText(element, text) {
  if (element) Object.assign(element, { textContent: text ?? '', hidden: !text });
}

/** @param {HTMLElement} point */
const sectionFor = (point) => one(`#words [data-section="${point.dataset.lookIn}"]`);

/** @param {HTMLElement} point */
function makeCurrent(point) {
  if (point.classList.contains('current')) return;
  one('.point.current')?.classList.remove('current');
  point.classList.add('current');
  const section = sectionFor(point);
  if (section) one('#words')?.scrollTo({ top: section.offsetTop - 8 });
}

/** @param {HTMLElement} point */
function startPicking(point) {
  makeCurrent(point);
  one('#words')?.classList.add('picking');
  (one('.quote', sectionFor(point) ?? document) ?? one('.quote'))?.focus();
}

function stopPicking() {
  one('#words')?.classList.remove('picking');
  one('.point.current')?.focus();
}

/** @param {HTMLElement} quote */
function pick(quote) {
  const point = one('.point.current');
  const earns = quote.closest('section')?.dataset.earns;
  if (point && earns) save(point, earns, [...(quote.textContent ?? '')].slice(0, MAX_EVIDENCE).join(''));
  stopPicking();
}

onOutboxChange(draw);
onPage(() => {
  for (const point of all('.point[data-point]')) {
    const [evidence, disagreement] = ['.evidence', '.disagreement'].map((part) => one(part, point)?.textContent ?? '');
    confirmed.set(point, { mark: point.dataset.mark, evidence, disagreement });
  }
  draw();
  const first = one('.point[data-mark=""]') ?? one('.point');
  if (first) makeCurrent(first);
});

on('focusin', '.point', makeCurrent);
on('change', '.marks input', (radio) => save(radio.closest('.point'), radio.value));
on('click', '[data-pick]', (button) => startPicking(button.closest('.point')));
on('click', '[data-stop-picking]', stopPicking);
on('click', '.quote', pick);

on('keydown', '.point', async (/** @type {HTMLElement} */ point, event) => {
  const typing = event.target instanceof HTMLTextAreaElement;
  if (typing || event.ctrlKey || event.metaKey || event.altKey || one('fieldset:disabled', point)) return;
  if (event.key.toLowerCase() === 'e' && one('.quote')) startPicking(point);
  const radio = radios(point).find(({ value }) => value === MARKS[Number(event.key) - 1]);
  if (!radio) return;
  const kept = radio.value === point.dataset.mark ? one('.evidence', point)?.textContent : '';
  await save(point, radio.value, kept ?? '');
  if (one('.error', point) || !one('.disagreement', point)?.hidden) return;
  const next = point.nextElementSibling;
  if (next instanceof HTMLElement) (next.matches('.point') ? next : one('button', next))?.focus();
});

on('keydown', '.quote', (/** @type {HTMLElement} */ quote, event) => {
  const quotes = all('.quote');
  const step = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }[event.key];
  if (step) quotes[quotes.indexOf(quote) + step]?.focus();
  else if (event.key === 'Enter' || event.key === ' ') pick(quote);
  else if (event.key === 'Escape') stopPicking();
  else return;
  event.preventDefault();
});
