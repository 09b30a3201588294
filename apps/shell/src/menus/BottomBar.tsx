import { isFamily } from '@hearth/contracts';
import { accountPaths } from '@hearth/gateway-contract';
import { Box, ButtonBase, Icon, IconButton, t, useCaller } from '@hearth/web';
import { mdiClose, mdiMenu } from '@mdi/js';
import Drawer from '@mui/material/Drawer';
import { useState } from 'react';
import { useLocation } from 'react-router';
import { Menu } from './Menu';
import { UnreadCount, useUnreadPath } from './UnreadCount';
import { useMenu } from './use-menu';

const tab = {
  flex: 1,
  flexDirection: 'column',
  gap: 0.25,
  height: 62,
  font: 'inherit',
  // However large the text is set, all five must fit.
  fontSize: 'min(0.75rem, 3.9vw)',
  '& svg': { fontSize: 'min(1.5rem, 32px)' },
  color: 'text.secondary',
  '&:focus-visible': { outlineOffset: -4 },
  '&[aria-current]:not([aria-current=false])': { color: 'primary.main', fontWeight: 700 },
};

const badge = {
  position: 'absolute',
  top: 2,
  left: 'calc(50% + 4px)',
  '& > span': {
    px: '6px',
    py: 0,
    fontSize: 12,
    lineHeight: '18px',
    color: 'primary.contrastText',
    bgcolor: 'primary.main',
  },
};

function FamilyMore() {
  const { isHere, more, markOf } = useMenu();
  const mark = isHere(accountPaths.more) ? 'page' : more.some(markOf);
  return (
    <ButtonBase href={accountPaths.more} aria-current={mark} sx={tab}>
      <Icon path={mdiMenu} />
      {t('More')}
    </ButtonBase>
  );
}

function StaffMore() {
  // The menu is open for one location only, so following any of its links closes it.
  const location = useLocation();
  const [openAt, setOpenAt] = useState<typeof location>();
  const { more, markOf } = useMenu();
  const close = () => setOpenAt(undefined);
  return (
    <>
      <ButtonBase
        aria-haspopup="dialog"
        aria-current={more.some(markOf)}
        onClick={() => setOpenAt(location)}
        sx={tab}
      >
        <Icon path={mdiMenu} />
        {t('More')}
      </ButtonBase>
      <Drawer
        anchor="right"
        open={openAt === location}
        onClose={close}
        slotProps={{ paper: { 'aria-label': t('Menu'), sx: { width: 'min(19rem, 100%)' } } }}
      >
        <IconButton
          aria-label={t('Close')}
          onClick={close}
          sx={{ alignSelf: 'flex-end', flex: 'none', m: 1, mb: -1 }}
        >
          <Icon path={mdiClose} />
        </IconButton>
        <Menu />
      </Drawer>
    </>
  );
}

/** A phone's navigation: the few screens in daily use, and the rest behind More. */
export function BottomBar() {
  const { daily, more, linkTo, markOf } = useMenu();
  const family = isFamily(useCaller());
  const unreadPath = useUnreadPath();
  return (
    <Box
      component="nav"
      aria-label={t('Shortcuts')}
      sx={{
        position: 'fixed',
        insetInline: 0,
        bottom: 0,
        zIndex: 'appBar',
        display: 'flex',
        pb: 'env(safe-area-inset-bottom)',
        bgcolor: 'background.paper',
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      {daily.map((link) => (
        <ButtonBase key={link.path} {...linkTo(link)} aria-current={markOf(link)} sx={tab}>
          {link.icon && <Icon path={link.icon} />}
          {t(link.label)}
          {link.path === unreadPath && (
            <Box component="span" sx={badge}>
              <UnreadCount />
            </Box>
          )}
        </ButtonBase>
      ))}
      {family ? <FamilyMore /> : more.length > 0 && <StaffMore />}
    </Box>
  );
}
