// The application is drawn out of sight, and takes the place of the gateway's HTML once it shows the same.
import { queryClient, signal } from '@hearth/web';

const LOOK_MS = 50;
const PLACES = 'a, button, input, select, [tabindex], [role=alert]';

const nameOf = (place: Element) =>
  place.getAttribute('name') ??
  place.getAttribute('aria-label') ??
  (place.closest('label') ?? place).textContent;

/** What is in the application as `place` is in the HTML. */
function twinOf(place: Element, drawn: Element, app: Element) {
  const alike = (root: Element) =>
    [...root.querySelectorAll(PLACES)].filter((one) => nameOf(one) === nameOf(place));
  return alike(app)[alike(drawn).indexOf(place)];
}

/** A picture that is on screen must not be missing for a moment. */
function hasPictures(drawn: Element, app: Element): boolean {
  const shown = [...drawn.querySelectorAll('img')].filter((one) => one.naturalWidth > 0);
  const twins = [...app.querySelectorAll('img')].filter(({ src }) =>
    shown.some((one) => one.src === src),
  );
  for (const twin of twins) twin.loading = 'eager';
  return twins.every(({ complete }) => complete);
}

const isReady = (drawn: Element, app: Element) =>
  app.querySelector('h1') !== null &&
  app.querySelector('[role=progressbar]') === null &&
  queryClient.isFetching() === 0 &&
  // With no signal it would show errors where the HTML has the page.
  signal.get() &&
  hasPictures(drawn, app) &&
  // A press that began on one and ended on the other would be no click.
  !drawn.matches(':active');

const wordsOf = ({ children }: Element) =>
  [...children]
    .map((part) => (part.matches('style') ? '' : part.textContent))
    .join('')
    .replace(/\s/g, '');

/** A page of text and links is left as it is, so a screen reader keeps its place. */
const isNeeded = (drawn: Element, app: Element) =>
  drawn.querySelector('form, :disabled, main [data-href]') !== null ||
  wordsOf(drawn) !== wordsOf(app);

function swap(drawn: Element, app: Element): void {
  const focused = document.activeElement as HTMLInputElement;
  const { selectionStart, selectionEnd } = focused;
  const next = twinOf(focused, drawn, app)?.closest<HTMLInputElement>(
    'a, button, input, [tabindex]',
  );
  const inputs = [...drawn.querySelectorAll('input')].map(
    (input) => [input, twinOf(input, drawn, app) as HTMLInputElement | undefined] as const,
  );
  const { scrollX, scrollY } = window;
  drawn.replaceWith(app);
  for (const [{ value, checked, type }, twin] of inputs) {
    if (twin && type !== 'checkbox') twin.value = value;
    else if (twin && twin.checked !== checked) twin.click();
  }
  next?.focus({ preventScroll: true });
  if (typeof selectionStart === 'number') next?.setSelectionRange(selectionStart, selectionEnd);
  window.scrollTo(scrollX, scrollY);
}

/** Where to draw the application. */
export function takeOver(root: HTMLElement): HTMLElement {
  if (!root.hasChildNodes()) return root;
  const app = Object.assign(document.createElement('div'), { id: root.id });
  const { pathname } = window.location;
  const observer = new MutationObserver(look);
  let timer: number | undefined;
  function look() {
    clearTimeout(timer);
    if (window.location.pathname === pathname) {
      if (!isReady(root, app)) return void (timer = window.setTimeout(look, LOOK_MS));
      if (!isNeeded(root, app)) return;
    }
    observer.disconnect();
    swap(root, app);
  }
  observer.observe(app, { childList: true, characterData: true, subtree: true });
  return app;
}
