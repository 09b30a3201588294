import { isFamily, type RequestSummary } from '@hearth/contracts';
import { useQuery } from '@tanstack/react-query';
import { readQuery } from '../api/reading';
import { t } from '../language/translate';
import { useCaller } from '../session/session';
import { Notice } from '../ui/Notice';
import { PhoneLink } from '../ui/PhoneLink';
import { Status } from '../ui/Status';

type Promised = Pick<RequestSummary, 'answerBy' | 'late'>;

export const useOffice = () =>
  useQuery({ ...readQuery('/api/office'), refetchInterval: 60_000 }).data;

/** While the office is closed, whom a family can call. */
export function OnCall() {
  const office = useOffice();
  if (!isFamily(useCaller()) || !office?.onCallPhone || office.open) return null;
  return (
    <Notice tone="waiting">
      {t('The office is closed. If it cannot wait, call the on-call worker:')}{' '}
      <PhoneLink phone={office.onCallPhone} />
    </Notice>
  );
}

export function ReplyPromise({ answerBy: date, late }: Promised) {
  const family = isFamily(useCaller());
  if (!date) return null;
  const [promised, passed] = family
    ? [
        'Expect an answer by {{date, weekday}}',
        'We are sorry: you should have had an answer by {{date, weekday}}. It now goes to a supervisor.',
      ]
    : [
        'The family expects an answer by {{date, weekday}}',
        'The family was promised an answer by {{date, weekday}}',
      ];
  return (
    <Notice tone={late ? 'waiting' : 'neutral'}>{t(late ? passed : promised, { date })}</Notice>
  );
}

/** The same in a list. */
export function PromiseStatus({ answerBy: date, late }: Promised) {
  if (!date) return null;
  return late ? (
    <Status tone="overdue">{t('Late')}</Status>
  ) : (
    <span>{t('Answer due {{date, weekday}}', { date })}</span>
  );
}
