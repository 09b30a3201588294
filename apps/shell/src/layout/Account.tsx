import { roleLabels, type Caller } from '@hearth/contracts';
import { accountPaths } from '@hearth/gateway-contract';
import { ButtonBase, Icon, IconButton, Muted, t, Typography, useCaller } from '@hearth/web';
import { mdiAccountCircleOutline } from '@mdi/js';
import { LogOut } from './LogOut';

export const rolesOf = ({ roles }: Caller) => roles.map((role) => t(roleLabels[role])).join(', ');

/** On a phone, the name and Log out are behind it, where no stray tap finds them. */
export const AccountButton = () => (
  <IconButton
    href={accountPaths.myLogin}
    aria-label={t('My account')}
    color="primary"
    sx={{ mr: -1 }}
  >
    <Icon path={mdiAccountCircleOutline} />
  </IconButton>
);

export function Account() {
  const caller = useCaller();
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
          {caller.username}
        </Typography>
        <Muted noWrap sx={{ maxWidth: '100%', fontSize: '0.75rem' }}>
          {rolesOf(caller)}
        </Muted>
      </ButtonBase>
      <LogOut sx={{ flex: 'none', mr: -1 }} />
    </>
  );
}
