import { fetchPage } from '../core/page.js';
import { sleep } from '../core/timing.js';

const MIN_INTERVAL_MS = 150;
const RETRY_MS = 2_000;

/**
 * Returns a function that fetches this page again. It sends one request at a time, and retries until one succeeds.
 * @param {(page: Document) => void} use
 */
export function updater(use) {
  let wanted = false;
  let busy = false;
  return async () => {
    wanted = true;
    if (busy) return;
    busy = true;
    while (wanted) {
      try {
        wanted = false;
        use(await fetchPage(location.href));
        await sleep(MIN_INTERVAL_MS);
      } catch {
        wanted = true;
        await sleep(RETRY_MS);
      }
    }
    busy = false;
  };
}
