// The diagram editor: a canvas over the architecture answer's text.
import { Editor } from './commands.js';
import { watchKeys } from './keyboard.js';
import { watchPointer } from './pointer.js';

/** @param {HTMLElement} root */
export function mount(root) {
  const editor = new Editor(root);
  const { source } = editor;
  watchPointer(editor);
  watchKeys(editor, root);
  Object.assign(source.field, { spellcheck: false, autocapitalize: 'off', placeholder: 'user -> api: POST /things\napi -> things db' });

  /** @type {Record<string, () => void>} */
  const commands = {
    undo: () => source.step('undo'),
    redo: () => source.step('redo'),
    connect: () => editor.begin('connect'),
    move: () => editor.begin('move'),
    rename: () => editor.rename(),
    remove: () => editor.remove(),
  };
  root.addEventListener('click', (event) => {
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    if (button?.dataset.add) editor.add(button.dataset.add);
    else if (button?.dataset.do) commands[button.dataset.do]();
    else if (button?.closest('.dia-topics')) editor.addTopic(button.value);
  });
  const kind = editor.part('select');
  kind.addEventListener('change', () => editor.setKind(kind.value));

  // Redraw each time the editor's tab is shown, since the design sheet may have new topics by then.
  let shown = false;
  new ResizeObserver(() => {
    const wasShown = shown;
    shown = root.offsetWidth > 0;
    if (shown && !wasShown) source.redraw();
  }).observe(root);
  addEventListener('online', () => shown && root.isConnected && source.redraw());
}
