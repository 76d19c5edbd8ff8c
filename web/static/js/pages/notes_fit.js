// Cuts the print-out to one page by measuring it, since only the browser knows its fonts.
import { all, one } from '../core/dom.js';

// The printable height (246 mm) plus the on-screen padding (10 mm), less three lines in case the printer wraps text differently.
const ROOM_PX = (244 / 25.4) * 96;

/** @param {HTMLElement[]} sections */
function leftOut(sections) {
  const parts = sections.flatMap((section) => {
    const count = Number(section.dataset.total) - all('[data-turn]:not([hidden])', section).length;
    return count > 0 ? [`${count} ${count === 1 ? section.dataset.one : section.dataset.many}`] : [];
  });
  return parts.length > 0 ? `Left out to fit one page: ${new Intl.ListFormat('en').format(parts)}. The Notes page has it all.` : '';
}

/** @param {HTMLElement} sheet */
export function mount(sheet) {
  const sections = all('section', sheet);
  const queues = sections.map((section) => all('[data-turn]', section).sort((a, b) => Number(a.dataset.turn) - Number(b.dataset.turn)));

  /** @type {(queue: HTMLElement[], count: number) => void} */
  const show = (queue, count) => {
    for (const [i, item] of queue.entries()) item.hidden = i >= count;
    one('[data-left-out]', sheet)?.replaceChildren(leftOut(sections));
  };

  sheet.classList.add('measuring');
  for (const queue of queues) show(queue, 0);
  // Binary search for how many items of each section fit. data-turn gives the order in which they are added.
  for (const queue of queues) {
    let fits = 0;
    let tooMany = queue.length + 1;
    while (tooMany - fits > 1) {
      const count = (fits + tooMany) >> 1;
      show(queue, count);
      if (sheet.offsetHeight <= ROOM_PX) fits = count;
      else tooMany = count;
    }
    show(queue, fits);
  }
  sheet.classList.remove('measuring');
}
