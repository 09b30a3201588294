// A home's list as one member of the family has it: what is theirs to do, and who has the rest.
import { joinNames } from '@hearth/contracts';
import type { ChecklistItem, Submission } from '@hearth/provider-records-contract';
import { say, t } from '@hearth/web';

type Member = string | null | undefined;

export const toSign = ({ submissions }: ChecklistItem, me: Member) =>
  submissions.find(({ unsigned }) => unsigned.some(({ id }) => id === me));

/** What came back, and has yet to be sent again. */
export const cameBack = ({ submissions, waitingOn }: ChecklistItem) =>
  waitingOn === 'family' ? submissions.find(({ owed }) => owed) : undefined;

export const awaited = ({ submissions }: ChecklistItem) =>
  submissions.filter(({ kind, status }) => kind === 'reference' && status === 'asked');

function urgencyOf(item: ChecklistItem, me: Member) {
  if (toSign(item, me)) return '0';
  if (cameBack(item)) return '1';
  return item.expiresOn ? `2 ${item.expiresOn}` : '3';
}

/** `mine` has the next step first. */
export function byTurn(items: ChecklistItem[], me: Member) {
  const isMine = (item: ChecklistItem) =>
    toSign(item, me) !== undefined || (item.waitingOn === 'family' && item.maySend);
  const rest = items.filter((item) => !isMine(item));
  return {
    mine: items
      .filter(isMine)
      .toSorted((one, other) => urgencyOf(one, me).localeCompare(urgencyOf(other, me))),
    others: rest.filter(({ waitingOn }) => waitingOn !== null),
    done: rest.filter(({ waitingOn }) => waitingOn === null),
  };
}

export function progressWords({ mine, others, done }: ReturnType<typeof byTurn>) {
  const total = mine.length + others.length + done.length;
  const share = t('{{done}} of {{total}} done', { done: done.length, total });
  if (mine.length === 0) return `${share}. ${t('Nothing is waiting for you.')}`;
  return mine.length === 1
    ? `${share}. ${t('One is waiting for you.')}`
    : `${share}. ${t('{{total}} are waiting for you.', { total: mine.length })}`;
}

const expiryOf = ({ state, expiresOn: date }: ChecklistItem) =>
  date &&
  (state === 'lapsed'
    ? t('Expired {{date, day}}', { date })
    : t('Expires {{date, day}}', { date }));

export const hintOf = ({ hint }: ChecklistItem) =>
  hint.length > 0 && say({ text: '{{name, own}}', values: { name: hint } });

export const waitingFor = ({ unsigned }: Submission) =>
  t('Waiting for {{names}} to sign', { names: joinNames(unsigned.map(({ name }) => name)) });

function askedOf(item: ChecklistItem) {
  const { metBy, have, needed, submissions } = item;
  if (item.lacksBirthDate) return t('Asked because no birth date is on record');
  if (metBy === 'hours') return t('{{have}} of {{needed}} hours', { have, needed });
  if (metBy === 'reference') {
    const coming = submissions.filter(({ status }) => status === 'asked' || status === 'sent');
    const left = needed - have - coming.length;
    return left > 1 ? t('Ask {{left}} people', { left }) : t('Ask one more person');
  }
  if (metBy === 'form') return hintOf(item) || t('Fill it in here');
  if (metBy === 'course')
    return item.courseId ? t('Take it online') : hintOf(item) || t('Send your certificate');
  return hintOf(item) || t('A photo is enough');
}

function withAgency({ submissions }: ChecklistItem, today: string) {
  const visit = submissions.find(
    ({ kind, status }) => kind === 'appointment' && status === 'asked',
  );
  if (visit?.date && visit.date >= today) {
    const { date, time } = visit;
    return time
      ? t('Visit on {{date, day}} at {{time, time}}', { date, time })
      : t('Visit on {{date, day}}', { date });
  }
  return submissions.some(({ status }) => status === 'sent')
    ? t('The agency is looking at it')
    : t('With the agency');
}

/** One line on where an item stands, and who is waiting on whom. */
export function standingOf(item: ChecklistItem, me: Member, today: string): string {
  const { waitingOn, maySend, subjectName, submissions, doneOn: date } = item;
  const returned = cameBack(item);
  if (toSign(item, me)) return t('Read it, and sign');
  if (waitingOn === 'family' && !maySend)
    return t('Waiting for {{name}}', { name: subjectName ?? '' });
  if (returned) return t('Returned: {{reason}}', { reason: returned.reason ?? '' });
  if (waitingOn === 'family') return expiryOf(item) || askedOf(item);
  if (waitingOn === 'signature') {
    const sent = submissions.find(({ unsigned }) => unsigned.length > 0);
    return sent ? waitingFor(sent) : t('Waiting for a signature');
  }
  if (waitingOn === 'reference') return t('Waiting for a reference');
  if (waitingOn) return withAgency(item, today);
  if (item.waived) return t('Waived');
  return expiryOf(item) || (date ? t('Completed {{date, day}}', { date }) : t('Done'));
}
