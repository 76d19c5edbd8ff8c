// Searches the notes as the user types. Only the results are patched, so no field loses its caret.
import { all, one, showError } from '../core/dom.js';
import { latestPageFetcher, patch } from '../core/page.js';
import { debounce } from '../core/timing.js';
import { saveAll } from '../saving/autosave.js';

const DEBOUNCE_MS = 150;

/** @param {HTMLFormElement} form */
export function mount(form) {
  const field = /** @type {HTMLInputElement} */ (one('input', form));
  const fetchLatest = latestPageFetcher();

  const search = debounce(async () => {
    // Save first, so that what was just typed in the user's own page of notes is found. A field shows its own save errors.
    await saveAll().catch(() => {});
    const q = field.value.trim();
    const url = q ? `/notes?${new URLSearchParams({ q })}` : '/notes';
    const page = await fetchLatest(url).catch(() => new Document());
    if (!page || !form.isConnected) return;

    const worked = one('#notes-results', page);
    showError(form, !worked && 'The search did not work. Check that Caseload is running, then press Enter.');
    if (!worked) return;
    patch(page, all('#notes-results, #notes-count'));
    history.replaceState(null, '', url);
  }, DEBOUNCE_MS);

  field.addEventListener('input', search.soon);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    search.now();
  });
  // Typing can start before this module has loaded.
  if (field.value !== field.defaultValue) search.now();
}
