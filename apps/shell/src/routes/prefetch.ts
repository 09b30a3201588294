import { isOpenToAll } from '@hearth/contracts';
import { SignedInLayout } from '../layout/on-demand';
import { isFromDevice } from '../offline/build';
import { routes } from './route-table';

/** Starts fetching the code of the screen at a path. */
export function prefetchScreen(path: string): void {
  // A fetch that failed is not tried again in this page. One from the device has all its code at hand.
  const route = (navigator.onLine || isFromDevice) && routes.get(path);
  if (!route) return;
  route.screen.prefetch?.();
  if (!isOpenToAll(route)) SignedInLayout.prefetch();
}

/** A pointer or the focus on a link comes a moment before the click. */
export function prefetchOnIntent(): void {
  // So does the sending of the sign-in form before its answer.
  document.addEventListener('submit', () => navigator.onLine && SignedInLayout.prefetch());
  for (const intent of ['pointerover', 'focusin']) {
    document.addEventListener(intent, ({ target }) => {
      const link = target instanceof Element && target.closest('a');
      if (link && link.origin === window.location.origin) prefetchScreen(link.pathname);
    });
  }
}
