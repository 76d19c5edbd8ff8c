// Lists, on every page, the queued changes that the server refused, until the user dismisses them.
import { make, one } from '../core/dom.js';
import { dismiss, onOutboxChange, refused } from './outbox.js';

/** @param {import('./outbox.js').Change} change */
function notice(change) {
  const when = new Date(change.at).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' });
  const onclick = () => {
    dismiss(change);
    (one('#refused button') ?? one('main'))?.focus();
  };
  return make('div', { className: 'notice warning' },
    make('div', {},
      make('p', {}, make('strong', {}, 'Not saved. '), make('bdi', {}, change.what)),
      make('p', { className: 'small' }, `You made this change on ${when}. ${change.refused}`)),
    make('button', { type: 'button', onclick }, 'Dismiss'));
}

let shown = '';

onOutboxChange(() => {
  const changes = refused();
  const ids = changes.map(({ id }) => id).join();
  if (ids === shown) return;
  shown = ids;
  one('#refused')?.remove();
  if (ids) one('main')?.before(make('div', { id: 'refused', className: 'refused no-print', role: 'alert', tabIndex: -1 }, ...changes.map(notice)));
});
