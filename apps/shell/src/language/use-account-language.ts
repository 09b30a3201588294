import { useLanguage, useSession } from '@hearth/web';
import { useEffect } from 'react';
import { followAccount } from './choice';

/** Keeps the portal in the language of whoever is signed in, and draws it again on a change. */
export function useAccountLanguage(): void {
  const caller = useSession().data;
  useLanguage();
  useEffect(() => {
    // Without a signal this fails, and is tried again on the next visit.
    if (caller) followAccount(caller).catch(() => undefined);
  }, [caller]);
}
