import { commonPaths, EDIT_RECORDS } from '@hearth/contracts';
import { Box, Button, Notice, Status, t, useCan, useHome, withSearch } from '@hearth/web';
import { useLocation } from 'react-router';

/** Staff always see whose home they are in, with a way to change it. */
export function ActingFor() {
  const { data: home, error } = useHome();
  const worker = useCan(EDIT_RECORDS);
  const next = useLocation().pathname;
  const change = (
    <Button
      href={withSearch(commonPaths.setProvider, { next })}
      sx={{ my: -1, mx: { xs: -1, sm: 0 } }}
    >
      {t('Change home')}
    </Button>
  );
  return (
    <Notice tone="neutral" action={change}>
      {home && (
        <>
          {t('Acting for')} <b>{home.name}</b> ({home.number}){' '}
          {home.sealed && <Status tone="overdue">{t('Sealed')}</Status>}
          {worker && !home.inCaseload && (
            <Box sx={{ fontSize: '0.875rem' }}>
              {t(
                'Outside your caseload. Of its children, forms and agreements you see only what you open with a reason, and of its messages none.',
              )}
            </Box>
          )}
        </>
      )}
      {!home && error && t('This home could not be loaded.')}
    </Notice>
  );
}
