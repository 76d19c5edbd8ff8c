// Follows a stream of server-sent events. EventSource gives up after an error status and can't
// tell a silent connection from a dead one, so this reconnects by itself.

const SILENCE_MS = 25_000; // the server sends a heartbeat every 10 seconds
const FIRST_RETRY_MS = 500;
const MAX_RETRY_MS = 8_000;

/**
 * @param {string} url
 * @param {{changed: () => void, ended: () => void, lost: () => void}} on `changed` is also called on each connection
 * @returns {() => void} stops following
 */
export function follow(url, on) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;
  let delay = FIRST_RETRY_MS;

  /** @type {(next: () => void, ms: number) => void} */
  const after = (next, ms) => {
    clearTimeout(timer);
    timer = setTimeout(next, ms);
  };
  const stop = () => {
    source?.close();
    clearTimeout(timer);
  };
  const retry = () => {
    stop();
    after(connect, delay);
    delay = Math.min(delay * 2, MAX_RETRY_MS);
    on.lost();
  };
  const resetTimeout = () => {
    delay = FIRST_RETRY_MS;
    after(retry, SILENCE_MS);
  };

  function connect() {
    source = new EventSource(url);
    after(retry, SILENCE_MS);
    source.addEventListener('error', retry);
    source.addEventListener('alive', resetTimeout);
    source.addEventListener('changed', () => {
      resetTimeout();
      on.changed();
    });
    source.addEventListener('ended', () => {
      stop();
      on.ended();
    });
  }
  connect();
  return stop;
}
