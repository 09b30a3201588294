import { queryClient } from '@hearth/web';
import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router';
import { build } from './build';

/** An answer later than this would reload the page under someone who has begun to use it. */
const PATIENCE_MS = 3000;
/** While old and new gateways answer in turn, a reload may bring the old page again. */
const PAUSE_MS = 60_000;
const RELOADED_AT = 'reloaded at';

async function reloadIfUpgraded(): Promise<void> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch('/', { method: 'HEAD', signal }).catch(() => undefined);
  const latest = response?.headers.get('x-hearth-build');
  if (!build || !latest || latest === build || queryClient.isMutating()) return;
  if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < PAUSE_MS) return;
  sessionStorage.setItem(RELOADED_AT, String(Date.now()));
  window.location.reload();
}

/**
 * Takes a tab that was open across an upgrade to the new version, when the person moves to another
 * screen or some code fails to load. Drafts and the open form outlive that.
 */
export function Upgrades() {
  const { pathname } = useLocation();
  const shown = useRef(pathname);
  useEffect(() => {
    if (shown.current !== pathname) void reloadIfUpgraded();
    shown.current = pathname;
  }, [pathname]);
  useEffect(
    () =>
      queryClient.getQueryCache().subscribe((event) => {
        const failed = event.type === 'updated' && event.action.type === 'error';
        if (failed && event.query.queryKey[0] === 'code') void reloadIfUpgraded();
      }),
    [],
  );
  return null;
}
