import { routes } from './route-table';

/** Starts fetching the code of the screen at a path. */
export function prefetchScreen(path: string): void {
  // A fetch that failed is not tried again in this page.
  if (navigator.onLine) routes.get(path)?.screen.prefetch?.();
}

/** A pointer or the focus on a link comes a moment before the click. */
export function prefetchOnIntent(): void {
  for (const intent of ['pointerover', 'focusin']) {
    document.addEventListener(intent, ({ target }) => {
      const link = target instanceof Element && target.closest('a');
      if (link && link.origin === window.location.origin) prefetchScreen(link.pathname);
    });
  }
}
