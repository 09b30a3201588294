import { isFamily } from '@hearth/contracts';
import {
  announce,
  Box,
  Button,
  Inline,
  Notice,
  t,
  useCaller,
  useGoTo,
  useLocation,
} from '@hearth/web';
import { useState } from 'react';
import { useUnread } from '../notices/unread';
import { landingOf } from '../routes/route-table';
import { markPhone, ownPhonePath, sharedKey } from './own-phone';

/** Asks a family once on each phone, when no other question is open. */
export function PhoneQuestion() {
  const [caller, goTo, { pathname }] = [useCaller(), useGoTo(), useLocation()];
  const key = sharedKey(caller.id);
  const [answered, setAnswered] = useState(false);
  const isShared = answered || localStorage.getItem(key) !== null;
  const isFree = useUnread()?.toBeAsked === false;
  const isLanding = pathname === landingOf(caller);
  if (!isFamily(caller) || caller.ownDevice || isShared || !isFree || !isLanding) return null;

  const own = () =>
    markPhone(true).then(
      () => announce(t('This is now your own phone. You can change that under My login.')),
      // Later than just after signing in, it takes the password.
      () => goTo(ownPhonePath),
    );
  function shared() {
    localStorage.setItem(key, '');
    setAnswered(true);
  }
  const answers = (
    <Inline>
      <Button variant="outlined" onClick={() => void own()}>
        {t('It is mine')}
      </Button>
      <Button onClick={shared}>{t('Others use it')}</Button>
    </Inline>
  );
  return (
    <Box sx={{ mb: 2.5, displayPrint: 'none' }}>
      <Notice tone="neutral" action={answers}>
        {t('Is this your own phone? Then it can work with no signal.')}
      </Notice>
    </Box>
  );
}
