import { accountPaths } from '@hearth/gateway-contract';
import { Box, Icon, IconButton, t, useLocation } from '@hearth/web';
import { mdiBellOutline } from '@mdi/js';
import { useEffect } from 'react';
import { renewPushes } from './push';
import { markRead, useUnread } from './unread';

const badge = {
  position: 'absolute',
  top: 2,
  right: 0,
  minWidth: 18,
  px: 0.5,
  borderRadius: 9,
  bgcolor: 'error.main',
  color: 'error.contrastText',
  fontSize: '0.75rem',
  fontWeight: 700,
  lineHeight: '18px',
};

/** Whether this screen shows what a notice tells of: its record or, in the inbox, its own words. */
function isShown(link: string, { pathname, search }: { pathname: string; search: string }) {
  const id = new URL(link, window.location.origin).searchParams.get('id');
  if (id) return id === new URLSearchParams(search).get('id');
  return link === accountPaths.notices && pathname === link && !/open=|page=/.test(search);
}

export function Bell() {
  const items = useUnread()?.items ?? [];
  const location = useLocation();
  const shownId = items.find(({ link }) => isShown(link, location))?.id;
  useEffect(() => {
    if (shownId) markRead(shownId).catch(() => undefined);
  }, [shownId]);
  useEffect(() => void renewPushes().catch(() => undefined), []);

  const total = items.length > 9 ? '9+' : items.length;
  const label = total ? t('Notices: {{total}} unread', { total }) : t('Notices');
  return (
    <IconButton href={accountPaths.notices} aria-label={label} title={label} color="primary">
      <Icon path={mdiBellOutline} />
      {items.length > 0 && (
        <Box component="span" sx={badge}>
          {total}
        </Box>
      )}
    </IconButton>
  );
}
