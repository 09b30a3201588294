import { isFamily } from '@hearth/contracts';
import { homePaths } from '@hearth/provider-records-contract';
import { Button, Inline, t, useCaller } from '@hearth/web';
import { OnCall } from '@hearth/web/records';

/** It goes with telling a family to call. */
export const CallWorker = () =>
  isFamily(useCaller()) && (
    <>
      <OnCall />
      <Inline>
        <Button variant="outlined" href={homePaths.contactWorker}>
          {t('Contact my worker')}
        </Button>
      </Inline>
    </>
  );
