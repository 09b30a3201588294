import { Card, Muted, Part, Rows, t, useRead } from '@hearth/web';
import { LinkRow } from '@hearth/web/records';

const steps = [
  [
    '/admin/settings',
    'Enter the details of the agency',
    'Its name, phones, inboxes and mail domains.',
  ],
  ['/admin/staff', 'Invite the staff', 'A mileage claim needs two people to approve it.'],
  [
    '/agreements/templates',
    'Replace the sample agreement',
    'Each placement sends it to the family to sign.',
  ],
  ['/import', 'Import the homes', 'Then their households, workers, licenses and children.'],
] as const;

/** For the Admin of a portal that has no home yet. */
export function FirstSteps() {
  const homes = useRead('/api/provider-records/providers', { query: { pageSize: 1 } }).data;
  if (homes?.total !== 0) return null;
  return (
    <Part title={t('First steps')}>
      <Card flush>
        <Rows>
          {steps.map(([href, title, detail]) => (
            <LinkRow key={href} href={href} title={t(title)}>
              <Muted>{t(detail)}</Muted>
            </LinkRow>
          ))}
        </Rows>
      </Card>
    </Part>
  );
}
