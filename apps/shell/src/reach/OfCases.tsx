import { childPaths } from '@hearth/children-contract';
import { Button, Inline, Page, t, useHome } from '@hearth/web';
import type { ReactNode } from 'react';

/** Outside the caseload such a screen would come up empty, as if the home had nothing. */
export function OfCases({ children }: { children: ReactNode }) {
  if (useHome().data?.someInReach !== false) return children;
  return (
    <Page
      title={t('Outside your caseload')}
      lead={t(
        "Open a child's record with a reason. Then you can read and file that child's forms and agreements here.",
      )}
    >
      <Inline>
        <Button variant="contained" href={childPaths.child}>
          {t('Current children')}
        </Button>
        <Button variant="outlined" href={childPaths.findChildren}>
          {t('All children')}
        </Button>
      </Inline>
    </Page>
  );
}
