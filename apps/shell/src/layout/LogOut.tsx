import {
  announce,
  Box,
  Button,
  endSession,
  Inline,
  Link,
  Question,
  t,
  Typography,
  unsentOf,
  useCaller,
} from '@hearth/web';
import { useState, type ComponentProps } from 'react';
import { unsubscribe } from '../notices/push';

// A session that has just run out cannot be ended, and would keep its pushes.
const logOut = () =>
  void unsubscribe()
    .catch(() => undefined)
    .then(() => endSession())
    .catch(() => announce(t('You are still logged in. Check your connection and try again.')));

export function LogOut(look: Pick<ComponentProps<typeof Button>, 'variant' | 'sx'>) {
  const [unsent, setUnsent] = useState<{ page: string; title: string }[]>([]);
  const { id } = useCaller();
  const stay = () => setUnsent([]);
  function ask() {
    const pages = unsentOf(id);
    if (pages.length > 0) setUnsent(pages);
    else logOut();
  }
  return (
    <>
      <Button {...look} onClick={ask}>
        {t('Log out')}
      </Button>
      {unsent.length > 0 && (
        <Question title={t('You have something unsent')} onClose={stay}>
          <Typography>{t('If you log out, what you typed here is discarded:')}</Typography>
          <Box component="ul" sx={{ m: 0 }}>
            {unsent.map(({ page, title }, index) => (
              <Box component="li" key={index} sx={{ py: 0.5 }}>
                <Link href={page} onClick={stay}>
                  {title}
                </Link>
              </Box>
            ))}
          </Box>
          <Inline>
            <Button variant="contained" onClick={stay}>
              {t('Stay logged in')}
            </Button>
            <Button variant="outlined" color="error" onClick={logOut}>
              {t('Discard and log out')}
            </Button>
          </Inline>
        </Question>
      )}
    </>
  );
}
