import { roleLabels } from '@hearth/contracts';
import { accountPaths } from '@hearth/gateway-contract';
import {
  announce,
  Box,
  Button,
  ButtonBase,
  endSession,
  Inline,
  Link,
  Muted,
  Question,
  t,
  Typography,
  unsentOf,
  useCaller,
} from '@hearth/web';
import { useState } from 'react';
import { unsubscribe } from '../notices/push';

// A session that has just run out cannot be ended, and would keep its pushes.
const logOut = () =>
  void unsubscribe()
    .catch(() => undefined)
    .then(() => endSession())
    .catch(() => announce(t('You are still logged in. Check your connection and try again.')));

function LogOut() {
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
      <Button sx={{ flex: 'none', mr: -1 }} onClick={ask}>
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

export function Account() {
  const { username, roles } = useCaller();
  return (
    <>
      <ButtonBase
        href={accountPaths.myLogin}
        sx={{
          flex: '1 1 2rem',
          minWidth: 0,
          maxWidth: 'max-content',
          minHeight: 44,
          flexDirection: 'column',
          alignItems: 'flex-end',
        }}
      >
        <Typography
          noWrap
          variant="body2"
          sx={{ maxWidth: '100%', fontWeight: 600, lineHeight: 1.2 }}
        >
          {username}
        </Typography>
        <Muted
          noWrap
          sx={{ display: { xs: 'none', sm: 'block' }, maxWidth: '100%', fontSize: '0.75rem' }}
        >
          {roles.map((role) => t(roleLabels[role])).join(', ')}
        </Muted>
      </ButtonBase>
      <LogOut />
    </>
  );
}
