// The Tracker's checks.
import { one } from './dom.js';
import { mount as mountTicks } from './ticks.js';

/** Opens the check that the URL's fragment points to. */
function openTarget() {
  one(':target')?.closest('details')?.setAttribute('open', '');
}

export function mount() {
  mountTicks();
  openTarget();
  addEventListener('hashchange', openTarget);
}
