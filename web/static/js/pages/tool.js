// Updates a tool's result and the page's URL as its form changes. The server does the calculation.
import { ApiError } from '../core/api.js';
import { all, make, one } from '../core/dom.js';
import { latestPageFetcher, patch } from '../core/page.js';
import { debounce } from '../core/timing.js';

const DEBOUNCE_MS = 150;

/** @param {HTMLElement} tool */
export function mount(tool) {
  const form = /** @type {HTMLFormElement} */ (one('form', tool));
  const result = /** @type {HTMLElement} */ (one('#tool-result', tool));
  const fields = /** @type {HTMLInputElement[]} */ (all('[name]', form));
  const fetchLatest = latestPageFetcher();

  const update = debounce(async () => {
    const url = `?${new URLSearchParams(fields.map((field) => [field.name, field.value]))}`;
    try {
      const page = await fetchLatest(url);
      if (!page) return;
      show(page);
      history.replaceState(null, '', url);
    } catch (error) {
      const loggedOut = error instanceof ApiError && error.status === 401;
      markStale(true);
      one('#tool-headline', tool)?.replaceChildren(
        make('p', { className: 'tool-headline bad' }, loggedOut ? error.message : 'The result could not be updated. Press Enter in a field to try again.'),
      );
    }
  }, DEBOUNCE_MS);

  /** @param {Document} page */
  function show(page) {
    const fresh = page.getElementById(result.id);
    if (!fresh) throw new Error('The reply is not a tool.');
    patch(page, all('#tool-headline, [id^="note-"]', tool));
    for (const field of fields) field.ariaInvalid = page.getElementById(field.id)?.ariaInvalid ?? null;

    // Half-typed input leaves the last result in place, dimmed, so that the page does not jump.
    const worked = fresh.hasChildNodes();
    markStale(!worked);
    if (worked) patch(page, [result]);
  }

  /** @param {boolean} stale */
  function markStale(stale) {
    result.classList.toggle('tool-stale', stale);
    result.inert = stale;
  }

  form.addEventListener('input', update.soon);
  form.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    update.now();
  });
  result.addEventListener('click', (event) => {
    const href = /** @type {Element} */ (event.target).closest('a')?.getAttribute('href');
    if (!href || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const query = new URLSearchParams(href);
    for (const field of fields) field.value = query.get(field.name) ?? field.value;
    update.now();
  });
  // Something may have been typed while this module loaded.
  if (fields.some((field) => field instanceof HTMLInputElement && field.value !== field.defaultValue)) update.now();
}
