import { commonPaths, isFamily } from '@hearth/contracts';
import { useCaller, useLocation } from '@hearth/web';
import { useEffect, useState, type ReactNode } from 'react';
import { isFromDevice } from '../offline/build';
import { useUnread } from './unread';

const PATIENCE_MS = 1000;

/** Urgent news and questions stand above Today. It loads unseen until they are known, so that they push no button away. */
export function BelowNews({ children }: { children: ReactNode }) {
  const [caller, { pathname }, unread] = [useCaller(), useLocation(), useUnread()];
  const [waited, setWaited] = useState(isFromDevice);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  const waits = isFamily(caller) && pathname === commonPaths.profile && !unread && !waited;
  return <div style={waits ? { visibility: 'hidden' } : undefined}>{children}</div>;
}
