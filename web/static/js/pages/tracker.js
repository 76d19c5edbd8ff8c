// The Tracker's checks.
import { one } from '../core/dom.js';
import { mount as mountTicks } from '../saving/ticks.js';

/** Opens the check that the URL's fragment points to. */
function openTarget() {
  one(':target')?.closest('details')?.setAttribute('open', '');
}

export function mount() {
  mountTicks();
  openTarget();
  addEventListener('hashchange', openTarget);
}
