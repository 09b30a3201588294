import { agreementPaths } from '@hearth/agreements-contract';
import { accountPaths } from '@hearth/gateway-contract';
import { homePaths } from '@hearth/provider-records-contract';
import { Card, Muted, Part, Rows, t, usePortal, useRead } from '@hearth/web';
import { LinkRow } from '@hearth/web/records';

const steps = [
  [
    accountPaths.settings,
    'Enter the details of the agency',
    'Its name, phones, inboxes and mail domains.',
  ],
  [accountPaths.staffUsers, 'Invite the staff', 'A mileage claim needs two people to approve it.'],
  [
    agreementPaths.templates,
    'Replace the sample agreement',
    'Each placement sends it to the family to sign.',
  ],
  [
    homePaths.transfer,
    'Import the homes',
    'Then their households, workers, licenses and children.',
  ],
] as const;

const guide = [
  accountPaths.guide,
  'Finish setting up the portal',
  'The guide goes on where you left it',
] as const;

/** For the Admin of a portal that has not finished its guide, or has no home yet. */
export function FirstSteps() {
  const homes = useRead('/api/provider-records/providers', { query: { pageSize: 1 } }).data;
  const unfinished = usePortal().data?.guideStep;
  if (!unfinished && homes?.total !== 0) return null;
  return (
    <Part title={t('First steps')}>
      <Card flush>
        <Rows>
          {(unfinished ? [guide] : steps).map(([href, title, detail]) => (
            <LinkRow key={href} href={href} title={t(title)}>
              <Muted>{t(detail)}</Muted>
            </LinkRow>
          ))}
        </Rows>
      </Card>
    </Part>
  );
}
