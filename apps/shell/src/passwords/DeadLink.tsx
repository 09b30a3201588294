import { accountPaths } from '@hearth/gateway-contract';
import { Box, Button, CallerContext, Notice, t, useLocation } from '@hearth/web';
import { use } from 'react';

/** Above the front page, for someone who came by a password link that no longer works. */
export function DeadLink() {
  const caller = use(CallerContext);
  const refusal = (useLocation().state as { deadLink?: string } | null)?.deadLink;
  const renew = (
    <Button variant="contained" href={accountPaths.forgot}>
      {t('Get a new link')}
    </Button>
  );
  return (
    refusal && (
      <Box sx={{ mb: 2.5 }}>
        <Notice tone="overdue" action={renew}>
          {t(refusal)}{' '}
          {caller &&
            t('{{name}} is logged in here. If that is not you, log out first.', {
              name: caller.name,
            })}
        </Notice>
      </Box>
    )
  );
}
