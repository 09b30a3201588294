import { commonPaths } from '@hearth/contracts';
import { Box, Button, Notice, t, useHome, withSearch } from '@hearth/web';
import { useLocation } from 'react-router';

/** Staff always see whose home they are in, with a way to change it. */
export function ActingFor() {
  const { data: home, error } = useHome();
  const next = useLocation().pathname;
  const change = (
    <Button href={withSearch(commonPaths.setProvider, { next })} sx={{ my: -1 }}>
      {t('Change home')}
    </Button>
  );
  return (
    <Box sx={{ mb: 2.5, mt: -1 }}>
      <Notice tone="neutral" action={change}>
        {home && (
          <>
            {t('Acting for')} <b>{home.name}</b> ({home.number})
          </>
        )}
        {!home && error && t('This home could not be loaded.')}
      </Notice>
    </Box>
  );
}
