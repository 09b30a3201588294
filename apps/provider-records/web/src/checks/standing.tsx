import { itemStates, type ChecklistItem } from '@hearth/provider-records-contract';
import { Status, t, type Tone } from '@hearth/web';

const tones: Record<ChecklistItem['state'], Tone> = {
  met: 'done',
  expiring: 'waiting',
  missing: 'past',
  lapsed: 'overdue',
  failed: 'overdue',
};

export const keyOf = ({ typeId, subjectId }: ChecklistItem) => `${typeId}.${subjectId}`;

/** What has come in and waits for staff to look at it, the newest first. */
export const toVerify = ({ submissions }: ChecklistItem) =>
  submissions.filter(
    ({ status, kind, unsigned }) => status === 'sent' && kind !== 'waiver' && unsigned.length === 0,
  );

export function ItemStatus({ item }: { item: ChecklistItem }) {
  if (toVerify(item).length > 0) return <Status tone="neutral">{t('To verify')}</Status>;
  const waived = item.waived && item.state === 'met';
  return (
    <Status tone={tones[item.state]}>{waived ? t('Waived') : t(itemStates[item.state])}</Status>
  );
}

function datesOf({ state, doneOn, expiresOn: date }: ChecklistItem) {
  if (date)
    return state === 'lapsed'
      ? t('Expired {{date, day}}', { date })
      : t('Expires {{date, day}}', { date });
  return doneOn && t('Completed {{date, day}}', { date: doneOn });
}

function turnOf({ waitingOn, submissions }: ChecklistItem) {
  const visit = submissions.find(
    ({ kind, status }) => kind === 'appointment' && status === 'asked',
  );
  const [last] = submissions.filter(({ kind }) => kind !== 'appointment');
  if (waitingOn === 'supervisor') return t('A waiver was asked for');
  if (waitingOn === 'signature') return t('Waiting for a signature');
  if (waitingOn === 'reference') return t('Waiting for a reference');
  if (waitingOn && last?.status === 'returned')
    return last.kind === 'waiver' ? t('A waiver was declined') : t('Returned');
  return visit?.date && t('Visit on {{date, day}}', { date: visit.date });
}

/** One line on where an item stands. */
export function detailOf(item: ChecklistItem) {
  const { state, needed, have, staffOnly } = item;
  return [
    state === 'missing' && needed > 1 && t('{{have}} of {{needed}}', { have, needed }),
    datesOf(item),
    turnOf(item),
    item.lacksBirthDate && state === 'missing' && t('Asked because no birth date is on record'),
    staffOnly && t('Hidden from the family'),
  ]
    .filter(Boolean)
    .join(' · ');
}
