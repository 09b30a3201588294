import { childPaths, type Overview } from '@hearth/children-contract';
import { Muted, t } from '@hearth/web';
import { LinkRow } from '@hearth/web/records';
import { mdiPill } from '@mdi/js';

export const MedicationsRow = ({ id, medications }: Overview) => (
  <LinkRow
    href={`${childPaths.medications}?child=${id}`}
    title={t('Medication')}
    icon={{ path: mdiPill, tone: 'neutral' }}
  >
    {medications.length === 0 && <Muted>{t('None on record.')}</Muted>}
    {medications.map(({ name }, index) => (
      <Muted key={index}>{name}</Muted>
    ))}
  </LinkRow>
);
