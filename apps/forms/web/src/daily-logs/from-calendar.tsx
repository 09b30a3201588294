import { ANSWER_KIND, logFromAgenda, withAnswers } from '@hearth/children-contract';
import { dailyLogForm } from '@hearth/forms-contract';
import {
  Button,
  Notice,
  readQuery,
  t,
  useCaller,
  useHomeId,
  useQuery,
  useRead,
  useWaiting,
} from '@hearth/web';
import { toTyped, useFormContext, useWatch, type Typed } from '@hearth/web/forms';
import { useEffect, useEffectEvent, useRef } from 'react';

export const useAgenda = () =>
  useRead('/api/children/providers/{providerId}/agenda', { path: { providerId: useHomeId() } });

const names = Object.keys(logFromAgenda([], '', ''));
const NOTHING = toTyped(dailyLogForm.fields, {});

/** What the calendar fills in, as the controls hold it. The agenda has the last days, also with no signal. */
function useFilledIn(childId: string, date: string): Typed | undefined {
  const [providerId, agenda] = [useHomeId(), useAgenda().data];
  const waiting = useWaiting(useCaller().id, ANSWER_KIND);
  const isKnown = agenda?.children.some(({ id }) => id === childId) ?? false;
  const isEarlier = isKnown && /^(19|20)\d\d-/.test(date) && date < (agenda?.from ?? '');
  const earlier = useQuery({
    ...readQuery('/api/children/providers/{providerId}/children/{childId}/calendar', {
      path: { providerId, childId },
      query: { from: date, days: 1 },
    }),
    enabled: isEarlier,
  }).data?.entries.filter(({ removed }) => !removed);
  const entries = isEarlier ? (earlier ?? []) : agenda?.entries;
  return (
    entries &&
    toTyped(dailyLogForm.fields, logFromAgenda(withAnswers(entries, waiting), childId, date, t))
  );
}

const same = (a: unknown, b: unknown) => String(a ?? '') === String(b ?? '');

/**
 * Keeps the log's appointments and family contact in step with its child and day, as far as nobody has typed over
 * them. A draft may have been emptied on purpose, so it is only offered them.
 */
export function FromCalendar({ isNew }: { isNew: boolean }) {
  const { setValue } = useFormContext<Typed>();
  const typed: Typed = useWatch();
  const filled = useFilledIn(String(typed['childId'] ?? ''), String(typed['date'] ?? ''));
  const before = useRef(isNew ? NOTHING : undefined);
  const fill = (some: string[]) => {
    for (const name of some) setValue(name, filled?.[name], { shouldDirty: true });
  };
  const differing = names.filter((name) => filled && !same(typed[name], filled[name]));
  const follow = useEffectEvent(() => {
    const last = before.current;
    if (last) fill(differing.filter((name) => same(typed[name], last[name])));
    before.current = filled ?? last;
  });
  const key = JSON.stringify(filled);
  useEffect(() => follow(), [key]);

  const lacking = differing.filter((name) => same(typed[name], ''));
  return (
    lacking.includes('appointmentNotes') && (
      <Notice
        tone="neutral"
        action={<Button onClick={() => fill(lacking)}>{t('Fill it in')}</Button>}
      >
        {t('The calendar has an appointment or visit on this day.')}
      </Notice>
    )
  );
}
