import { accountPaths } from '@hearth/gateway-contract';
import { Box, Icon, IconButton, t, useUrlState } from '@hearth/web';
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
  fontSize: 12,
  fontWeight: 700,
  lineHeight: '18px',
};

const recordOf = (link: string) => new URL(link, window.location.origin).searchParams.get('id');

export function Bell() {
  const items = useUnread()?.items ?? [];
  const open = useUrlState().search.get('id');
  // Whoever has a record on screen has had its news.
  const shownId = open && items.find(({ link }) => recordOf(link) === open)?.id;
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
