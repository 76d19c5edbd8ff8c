// Draws the path that events take, for every frame of a trace.
import { make } from '../core/dom.js';

/**
 * @typedef {{event: string, note?: string, wrong?: boolean}} Item
 * @typedef {{role: string, events: string[] | null}} Replica
 * @typedef {{name: string, replicas: Replica[] | null, committed: number}} Partition
 * @typedef {'source' | 'sending' | 'consumer' | 'effect' | 'parked'} Place
 * @typedef {{actor: string, fault?: boolean, partitions: Partition[] | null} & Record<Place, Item[] | null>} Frame
 */

/**
 * @param {string} className
 * @param {...(Node | string)} children
 */
const span = (className, ...children) => make('span', { className }, ...children);

/** @param {string} text only for screen readers */
const spoken = (text) => span('trace-spoken', text);

/** @param {HTMLElement} element */
const visualOnly = (element) => Object.assign(element, { ariaHidden: 'true' });

/**
 * @param {string} event
 * @param {string} [change]
 */
function token(event, change = '') {
  const element = span(`trace-event ${change}`, event);
  element.dataset.event = event;
  return element;
}

/**
 * The items of one place, marked with how they differ from the step before.
 * @param {Item[]} items
 * @param {Item[]} before
 */
function drawItems(items, before) {
  const left = [...before];
  const drawn = items.map((item) => {
    const same = left.findIndex((old) => old.event === item.event && old.note === item.note);
    const at = same < 0 ? left.findIndex((old) => old.event === item.event) : same;
    if (at >= 0) left.splice(at, 1);
    const row = span(`trace-item${item.wrong ? ' wrong' : ''}`, token(item.event, same < 0 ? 'fresh' : ''), ' ', item.note ?? '');
    if (item.wrong) row.append(spoken(' (the violation)'));
    return row;
  });
  const gone = left.map((old) => visualOnly(span('trace-item', token(old.event, 'gone'))));
  return [...drawn, ...gone, ...(items.length ? [] : [spoken('empty')])];
}

/**
 * @param {Replica} replica
 * @param {Replica | undefined} before
 * @param {number} slots
 */
function drawReplica(replica, before, slots) {
  const log = Array.from({ length: slots }, (_, offset) => {
    const [event, old] = [replica.events?.[offset], before?.events?.[offset]];
    if (event !== undefined) return token(event, event === old ? '' : 'fresh');
    return old === undefined ? span('trace-event empty') : visualOnly(token(old, 'gone'));
  });
  const changed = before && before.role !== replica.role;
  return make('div', { className: `trace-replica ${replica.role}` }, span(`trace-role${changed ? ' changed' : ''}`, replica.role), ...log);
}

/**
 * @param {Partition} partition
 * @param {Partition | undefined} before
 * @param {number} slots
 */
function drawPartition(partition, before, slots) {
  const moved = before && before.committed !== partition.committed;
  // The committed offset is the next one to read, so it can be one past the end of the log.
  const ruler = Array.from({ length: slots + 1 }, (_, offset) =>
    offset === partition.committed ? span('trace-offset here', `${offset}`) : visualOnly(span('trace-offset', `${offset}`)));
  return make('div', { className: 'trace-partition' },
    make('p', {}, partition.name),
    ...(partition.replicas ?? []).map((replica, i) => drawReplica(replica, before?.replicas?.[i], slots)),
    make('div', { className: 'trace-replica' }, span(`trace-role${moved ? ' changed' : ''}`, 'group offset'), ...ruler));
}

/**
 * Stacks every step's content in one grid cell, so that nothing changes size from step to step.
 * @param {(Node | string)[][]} steps
 */
export const layers = (steps) => make('div', { className: 'trace-layers' }, ...steps.map((content) => make('div', {}, ...content)));

/**
 * @param {Frame[]} frames
 * @returns {HTMLElement} each part's data-part matches a frame's actor
 */
export function drawPicture(frames) {
  const logs = frames.flatMap((frame) => frame.partitions ?? []).flatMap((partition) => partition.replicas ?? []);
  const slots = Math.max(2, ...logs.map((replica) => replica.events?.length ?? 0));

  /**
   * @param {string} name
   * @param {string} title
   * @param {(frame: Frame, before: Frame | undefined) => Node[]} draw
   */
  function part(name, title, draw) {
    const steps = frames.map((frame, i) => draw(frame, frames[i - 1]));
    const element = make('div', { className: 'trace-part' }, make('p', { className: 'trace-title' }, title), layers(steps));
    element.dataset.part = name;
    return element;
  }

  /** @type {(place: Place) => (frame: Frame, before: Frame | undefined) => Node[]} */
  const items = (place) => (frame, before) => drawItems(frame[place] ?? [], before?.[place] ?? []);

  return make('div', { className: 'trace-picture', role: 'group', ariaLabel: 'Where each event is after this step' },
    part('source', 'Source', items('source')),
    part('publisher', 'Publisher', items('sending')),
    part('replicas', 'Kafka', (frame, before) => (frame.partitions ?? []).map((partition, i) => drawPartition(partition, before?.partitions?.[i], slots))),
    part('consumer', 'Consumer', items('consumer')),
    part('effect', 'Effect', items('effect')),
    ...(frames.some((frame) => frame.parked?.length) ? [part('parked', 'Parked', items('parked'))] : []));
}
