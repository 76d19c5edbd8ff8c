// Steps through a trace: the picture, its caption and the numbered steps move together.
import { all, make, one } from '../core/dom.js';
import { drawPicture, layers } from './picture.js';

/** @param {HTMLElement} trace */
export function mount(trace) {
  const fold = trace.closest('details');
  if (fold && !fold.open) fold.addEventListener('toggle', () => mount(trace), { once: true });
  else if (!one('.trace-stage', trace)) build(trace);
}

/** @param {HTMLElement} trace */
function build(trace) {
  /** @type {import('./picture.js').Frame[]} */
  const frames = JSON.parse(trace.dataset.frames ?? '');
  const lines = all('.trace-steps button', trace);
  const last = frames.length - 1;
  let step = 0;

  const back = make('button', { type: 'button', onclick: () => show(step - 1) }, 'Back');
  const next = make('button', { type: 'button', className: 'primary', onclick: () => show(step + 1) }, 'Next');
  const count = make('span', { className: 'trace-count' });
  const caption = layers(lines.map((line) => [...line.cloneNode(true).childNodes]));
  caption.classList.add('trace-caption');
  caption.ariaHidden = 'true';
  const announcement = make('p', { className: 'trace-spoken', role: 'status' });
  const picture = drawPicture(frames);
  const controls = make('div', { className: 'actions' }, count, back, next);
  const stage = make('div', { className: 'trace-stage', tabIndex: -1 }, controls, caption, announcement, picture);

  /** @param {number} wanted */
  function show(wanted) {
    step = Math.max(0, Math.min(last, wanted));
    const { actor, fault } = frames[step];
    trace.dataset.moment = step === last ? 'violation' : fault ? 'fault' : 'step';
    count.textContent = `Step ${step + 1} of ${frames.length}`;
    announcement.textContent = `${count.textContent}${step === last ? ', the violation' : ''}: ${lines[step].textContent}`;
    // A disabled button would lose the focus, so use aria-disabled.
    back.ariaDisabled = String(step === 0);
    next.ariaDisabled = String(step === last);
    for (const stack of all('.trace-layers', stage)) {
      [...stack.children].forEach((layer, i) => layer.classList.toggle('current', i === step));
    }
    const violated = one('.current .wrong', picture)?.closest('[data-part]');
    for (const part of all('[data-part]', picture)) {
      part.classList.toggle('acting', violated ? part === violated : part.dataset.part === actor);
      part.classList.toggle('violated', part === violated);
    }
    lines.forEach((line, i) => {
      line.ariaCurrent = i === step ? 'step' : null;
      line.tabIndex = i === step ? 0 : -1;
    });
  }

  lines.forEach((line, i) => line.addEventListener('click', () => {
    show(i);
    stage.scrollIntoView({ block: 'nearest' });
  }));

  trace.addEventListener('keydown', (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const inList = lines.includes(/** @type {HTMLElement} */ (event.target));
    const key = (inList && { ArrowUp: 'ArrowLeft', ArrowDown: 'ArrowRight' }[event.key]) || event.key;
    const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[key];
    if (wanted === undefined) return;
    event.preventDefault();
    show(wanted);
    if (inList) lines[step].focus();
  });

  show(0);
  trace.prepend(stage);
}
