// Imports the module that an element names in data-module, and calls its mount(element), again after every refresh.
import { all, showError } from './dom.js';
import { onPage } from './page.js';

onPage(() => {
  for (const element of all('[data-module]')) {
    import(`../${element.dataset.module}.js`)
      .then((module) => element.isConnected && module.mount(element))
      .then(() => element.setAttribute('data-mounted', ''))
      .catch(() => showError(element, 'This part of the page could not be loaded. Reload to try again.'));
  }
});
