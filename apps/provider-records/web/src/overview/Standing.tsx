import { READ_CHILDREN } from '@hearth/contracts';
import { visitStanding } from '@hearth/forms-contract';
import {
  homePaths,
  licenseWords,
  READ_CHECKS,
  type Profile,
} from '@hearth/provider-records-contract';
import { borrow, Card, Muted, Part, Rows, say, t, useCan } from '@hearth/web';
import { LinkRow } from '@hearth/web/records';
import { mdiCertificateOutline, mdiClipboardCheckOutline } from '@mdi/js';

const VisitStanding = borrow(
  visitStanding,
  ({ error }) =>
    error && (
      <Muted component="li" sx={{ px: 2, py: 1.5 }}>
        {t('The visits could not be loaded.')}
      </Muted>
    ),
);

function bedWords({ capacity, bedsTaken: taken }: Profile) {
  if (capacity === null) return undefined;
  return taken === null
    ? t('Beds: {{capacity}}', { capacity })
    : t('Beds taken: {{taken}} of {{capacity}}', { taken, capacity });
}

function Checks({ checkWarnings, firstCheckExpiry: date, license }: Profile) {
  const expiry = date ? [{ text: 'A check expires {{date, day}}', values: { date } }] : [];
  const warnings = [...checkWarnings, ...expiry];
  const sound = warnings.length === 0;
  return (
    <LinkRow
      href={homePaths.checklist}
      title={t('Checklist')}
      icon={{ path: mdiClipboardCheckOutline, tone: sound ? 'neutral' : 'waiting' }}
    >
      {sound && license && <Muted>{t('No warnings')}</Muted>}
      {warnings.map((warning) => (
        <Muted key={warning.text}>{say(warning)}</Muted>
      ))}
    </LinkRow>
  );
}

/** The license, the beds, the checks, and the visit that is due. */
export function Standing({ home }: { home: Profile }) {
  const beds = bedWords(home);
  const [seesChecks, seesVisits] = [useCan(READ_CHECKS), useCan(READ_CHILDREN)];
  const tone = !home.license
    ? 'neutral'
    : home.license.standing === 'licensed'
      ? 'done'
      : 'overdue';
  return (
    <Part title={t('How things stand')}>
      <Card flush>
        <Rows>
          <LinkRow
            href={homePaths.licensing}
            title={licenseWords(home, t)}
            icon={{ path: mdiCertificateOutline, tone }}
          >
            {beds && <Muted>{beds}</Muted>}
          </LinkRow>
          {seesChecks && <Checks {...home} />}
          {seesVisits && home.inCaseload && <VisitStanding />}
        </Rows>
      </Card>
    </Part>
  );
}
