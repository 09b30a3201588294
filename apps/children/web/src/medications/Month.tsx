import {
  dayOf,
  GIVE_DOSES,
  isHereOn,
  slotsOn,
  type MedicationRecord,
} from '@hearth/children-contract';
import { dateIn } from '@hearth/contracts';
import {
  answer,
  Button,
  call,
  Card,
  formatMoment,
  Icon,
  IconButton,
  Inline,
  Muted,
  Part,
  Rows,
  Stack,
  t,
  Typography,
  useCan,
  useUrlState,
} from '@hearth/web';
import { ActionButton, DownloadButton, useMonth } from '@hearth/web/records';
import { mdiChevronLeft, mdiChevronRight } from '@mdi/js';
import { useState } from 'react';
import { useChildPath } from '../child/current-children';
import { Counts } from './Counts';
import { DoseRow } from './DoseRow';
import type { Occasion } from './DoseSheet';
import { keyOf } from './standing';
import type { KnownChild } from './use-doses';

const FIRST_DAYS = 3;

/** What was due on a day and what was recorded, struck-out entries too. */
function occasionsOn(child: KnownChild, date: string, now: number): Occasion[] {
  const { slots, others } = slotsOn(child, date, child.timeZone);
  const answers = child.stays.length === 0 || isHereOn(child, date);
  const struck = child.doses.filter((dose) => dose.voidReason && dayOf(dose) === date);
  return [
    ...slots
      .filter(({ at, doses }) => doses.length > 0 || (answers && at < now))
      .map((slot) => ({ child, order: slot.order, slot, doses: slot.doses })),
    ...[...others, ...struck].map((dose) => ({ child, doses: [dose] })),
  ];
}

function Signing({ record: { month, signatures, doses } }: { record: MedicationRecord }) {
  const path = useChildPath();
  const signs =
    useCan(GIVE_DOSES) && doses.some((dose) => dose.ours && dayOf(dose).startsWith(month));
  return (
    <>
      {signatures.map(({ by, at, outdated }) => (
        <Muted key={by + at}>
          {t('Signed by {{by}}, {{moment}}.', { by, moment: formatMoment(at) })}{' '}
          {outdated && t('Entries have been added or corrected since.')}
        </Muted>
      ))}
      <Inline>
        <DownloadButton variant="outlined" url={`${path}/medication-grid?month=${month}`}>
          {t('The month (PDF)')}
        </DownloadButton>
        {signs && !signatures.some(({ mine, outdated }) => mine && !outdated) && (
          <ActionButton
            variant="outlined"
            label={t('Sign the month')}
            ask={{
              title: t('Sign the month'),
              text: t(
                "You confirm that your home's entries for this month are true. Your name and the date go on the PDF.",
              ),
            }}
            act={() => answer(call('post', `${path}/medication-signatures`, { body: { month } }))}
          />
        )}
      </Inline>
    </>
  );
}

/** A month of the record, the latest day first. */
export function Month({
  record,
  child,
  now,
}: {
  record: MedicationRecord;
  child: KnownChild;
  now: number;
}) {
  const { name, days, earlier, later } = useMonth();
  const [all, setAll] = useState(useUrlState().search.has('month'));
  const today = dateIn(record.timeZone, new Date(now));
  const filled = days
    .filter((date) => date <= today && date.startsWith(record.month))
    .map((date) => ({ date, occasions: occasionsOn(child, date, now) }))
    .filter(({ occasions }) => occasions.length > 0)
    .toReversed();
  return (
    <>
      <Part
        title={name}
        actions={
          <>
            <IconButton aria-label={t('Earlier month')} onClick={earlier}>
              <Icon path={mdiChevronLeft} />
            </IconButton>
            <IconButton aria-label={t('Later month')} onClick={later}>
              <Icon path={mdiChevronRight} />
            </IconButton>
          </>
        }
      >
        <Signing record={record} />
        {filled.length === 0 && <Muted>{t('No dose was due or recorded.')}</Muted>}
        {(all ? filled : filled.slice(0, FIRST_DAYS)).map(({ date, occasions }) => (
          <Stack key={date} spacing={0.5} useFlexGap>
            <Typography variant="h3" component="h3">
              {t('{{date, weekday}}', { date })}
            </Typography>
            <Card flush>
              <Rows>
                {occasions.map((occasion) => (
                  <DoseRow key={keyOf(occasion)} {...occasion} now={now} listed={date} />
                ))}
              </Rows>
            </Card>
          </Stack>
        ))}
        {!all && filled.length > FIRST_DAYS && (
          <Button onClick={() => setAll(true)}>{t('Show the whole month')}</Button>
        )}
      </Part>
      <Counts counts={record.counts} />
    </>
  );
}
