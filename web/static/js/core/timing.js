/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * @param {() => unknown} work
 * @param {number} ms
 * @returns {{soon: () => void, now: () => void}} `soon` runs the work once it has not been called for `ms`; `now` runs it at once instead
 */
export function debounce(work, ms) {
  let timer = 0;
  return {
    soon() {
      clearTimeout(timer);
      timer = setTimeout(work, ms);
    },
    now() {
      clearTimeout(timer);
      work();
    },
  };
}
