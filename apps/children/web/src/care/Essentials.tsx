import { childPaths, type Overview } from '@hearth/children-contract';
import { Card, dialing, Muted, Rows, t, term } from '@hearth/web';
import { LinkRow } from '@hearth/web/records';
import { mdiHeartOutline, mdiPhoneOutline } from '@mdi/js';
import { NextEvents } from '../calendar/NextEvents';
import { MedicationsRow } from '../medications/MedicationsRow';

function CalmingRow({ id, firstName: name, calming: { listed, ownWords } }: Overview) {
  const all = [...listed.map(term), ownWords].filter(Boolean);
  return (
    <LinkRow
      href={`${childPaths.assessments}?child=${id}`}
      title={t('What calms {{name}}', { name })}
      icon={{ path: mdiHeartOutline, tone: 'neutral' }}
    >
      <Muted>{all.join(' · ') || t('No assessment says yet')}</Muted>
    </LinkRow>
  );
}

function CallRow({ phones: [first], onCallPhone }: Overview) {
  const phone = first?.phone ?? onCallPhone;
  return (
    phone && (
      <LinkRow
        href={dialing(phone)}
        title={
          first ? [first.name, term(first.role)].filter(Boolean).join(', ') : t('On-call worker')
        }
        icon={{ path: mdiPhoneOutline, tone: 'neutral' }}
      >
        <Muted>{phone}</Muted>
        {first && onCallPhone && (
          <Muted>{t('After hours: {{phone}}', { phone: onCallPhone })}</Muted>
        )}
      </LinkRow>
    )
  );
}

/** Medications, what is coming, what calms the child, and who to call. */
export const Essentials = ({ child }: { child: Overview }) => (
  <Card flush>
    <Rows>
      <MedicationsRow {...child} />
      <NextEvents />
      <CalmingRow {...child} />
      <CallRow {...child} />
    </Rows>
  </Card>
);
