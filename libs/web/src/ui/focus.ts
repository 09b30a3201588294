/** An element that has had the focus, or one around it, and where it stood. */
interface Step {
  element: Element;
  before: Element | null;
}

const CONTROLS = 'a, button, input, select, textarea, summary';

const isGone = ({ element }: Step) => !element.isConnected;

/** From the element up to a child of the body: the portal itself, or a dialog over it. */
const trailOf = (element: Element | null): Step[] =>
  element && element !== document.body
    ? [{ element, before: element.previousElementSibling }, ...trailOf(element.parentElement)]
    : [];

/** Lets an element that is no control hold the focus, from where Tab and a screen reader go on. */
function rest(element: Element | null | undefined) {
  if (!(element instanceof HTMLElement)) return false;
  const lent = element.tabIndex < 0 && !element.hasAttribute('tabindex');
  if (lent) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  const took = element === document.activeElement;
  const giveBack = () => lent && element.removeAttribute('tabindex');
  if (took)
    element.addEventListener('focusout', () => document.hasFocus() && giveBack(), { once: true });
  else giveBack();
  return took;
}

/** A new screen starts at its heading or, until that has loaded, at the top of its content. */
export const focusScreen = () =>
  rest(document.querySelector('main h1')) || rest(document.querySelector('main'));

/** Never another control, which a second press of the key would set off. */
function standIn(trail: Step[]) {
  const gone = trail.findLast(isGone);
  const around = trail.filter((step) => !isGone(step)).map(({ element }) => element);
  if (gone && (gone.element.matches('main, h1') || gone.element.querySelector('h1')))
    return focusScreen();
  const inPlace = gone?.before?.isConnected
    ? (gone.before.nextElementSibling ?? gone.before)
    : gone && around[0]?.firstElementChild;
  return [inPlace, ...around].some((one) =>
    one?.querySelector('main')
      ? focusScreen()
      : !one?.matches(`${CONTROLS}, :disabled, :empty, [role=status]`) && rest(one),
  );
}

/**
 * When an action removes or disables the control that has the focus, a browser drops the focus, and
 * a screen reader starts again from the top. This keeps it at that place on the screen.
 */
export function keepFocus() {
  /** One for the portal and each open dialog, the latest last. */
  let trails: Step[][] = [];
  let waiting: { control: Element; heldBy: Element | null } | undefined;

  function note({ target }: Event) {
    const trail = trailOf(target instanceof Element ? target : null);
    const root = trail.at(-1)?.element;
    if (root) trails = [...trails.filter((one) => one.at(-1)?.element !== root), trail];
  }
  document.addEventListener('focusin', note);
  // Safari gives a clicked button no focus.
  document.addEventListener('click', note, true);

  new MutationObserver(() => {
    const active = document.activeElement;
    if (waiting?.heldBy === active && waiting.control.matches(':enabled')) rest(waiting.control);
    const open = trails.filter((trail) => !trail.every(isGone));
    const closed = open.at(-1) !== trails.at(-1);
    trails = open;
    const trail = open.at(-1);
    const control = trail?.[0]?.element;
    if (!trail || !control || (active !== document.body && !active?.matches(':disabled'))) return;
    if (control.isConnected && !control.matches(':disabled')) {
      if (closed) rest(control);
      return;
    }
    standIn(trail);
    waiting = { control, heldBy: document.activeElement };
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ['disabled'] });
}
