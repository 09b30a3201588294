import { roleLabels } from '@hearth/contracts';
import {
  announce,
  Box,
  Button,
  endSession,
  Muted,
  t,
  Typography,
  useCaller,
  useMutation,
} from '@hearth/web';

export function Account() {
  const { username, roles } = useCaller();
  const logOut = useMutation({
    mutationFn: endSession,
    onError: () => announce(t('You are still logged in. Check your connection and try again.')),
  });
  return (
    <>
      <Box sx={{ ml: 'auto', minWidth: 0, textAlign: 'right' }}>
        <Typography noWrap variant="body2" sx={{ fontWeight: 600, lineHeight: 1.2 }}>
          {username}
        </Typography>
        <Muted noWrap sx={{ fontSize: '0.75rem' }}>
          {roles.map((role) => t(roleLabels[role])).join(', ')}
        </Muted>
      </Box>
      <Button sx={{ flex: 'none', mr: -1 }} onClick={() => logOut.mutate()}>
        {t('Log out')}
      </Button>
    </>
  );
}
