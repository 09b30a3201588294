import { logFromAgenda } from '@hearth/children-contract';
import { commonPaths } from '@hearth/contracts';
import { dailyLogForm, formKinds, type FormContext } from '@hearth/forms-contract';
import {
  announce,
  Button,
  Empty,
  Failure,
  Link,
  Loaded,
  Loading,
  Muted,
  Notice,
  Page,
  queueWrite,
  Stack,
  t,
  useAction,
  useCaller,
  useGoTo,
  useHomeId,
} from '@hearth/web';
import { singleClicks } from '@hearth/web/lists';
import { useAgenda } from '../calendar/use-agenda';
import { occasionsOf } from '../medications/DueList';
import { standingOf } from '../medications/standing';
import { useHomeDoses, useNow, useWithUnsent } from '../medications/use-doses';
import { BedtimeCard } from './BedtimeCard';
import { isWritten, useEvening, type Line } from './use-evening';
import { logDay, useFormContext, useLogs } from './use-logs';

const { paths } = formKinds['daily-logs'];

/** Returns the way to file a child's line as an ordinary daily log, with the appointments that they attended. */
function useFiling(date: string) {
  const [{ id: userId, memberId }, providerId] = [useCaller(), useHomeId()];
  const agenda = useAgenda();
  return (childId: string, name: string, { id, mood, notes }: Line) => {
    const attended = logFromAgenda(agenda.data?.entries ?? [], childId, date, t);
    const values = { ...attended, childId, date, mood, notes: notes.trim() || null, memberId };
    const path = `/api/forms/providers/${providerId}/${dailyLogForm.kind}`;
    return queueWrite(userId, {
      ...{
        id,
        kind: dailyLogForm.kind,
        title: t('Bedtime log for {{name}}', { name }),
        page: `${paths.edit}?id=${id}`,
      },
      typed: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value ?? ''])),
      request: { method: 'post', path, body: { ...values, id } },
    });
  };
}

function lastWords(results: PromiseSettledResult<{ sent: boolean }>[], dosesOpen: boolean) {
  if (results.some(({ status }) => status === 'rejected'))
    return t('The portal did not take all of it. See what is waiting.');
  if (dosesOpen) return t('The logs are saved. Some doses are not recorded yet.');
  return results.every((one) => one.status === 'fulfilled' && one.value.sent)
    ? t('All recorded. Good night.')
    : t('Saved on this device. It is sent when there is a signal.');
}

function Evening({ context }: { context: FormContext }) {
  const [now, doses, withUnsent, goTo] = [useNow(), useHomeDoses(), useWithUnsent(), useGoTo()];
  const tonight = logDay(context.timeZone, now);
  const evening = useEvening(tonight);
  const file = useFiling(evening.date);
  const logged = useLogs()(context, evening.date);
  const charts = doses.data?.children.map((child) => withUnsent(child, context.timeZone)) ?? [];
  // After midnight, the coming day's doses would read as the evening's, left out.
  const occasions = occasionsOf(charts, now).filter(
    ({ slot }) => !slot || slot.date === tonight || standingOf(slot, now) !== 'later',
  );

  const agenda = useAgenda().data?.entries.filter(
    ({ date, kind, attendance }) =>
      date === evening.date && kind !== 'Court' && attendance !== 'Canceled',
  );

  const children = context.children.flatMap(({ id, name }) => {
    const [day, own] = [
      logged.find((child) => child.id === id),
      occasions.filter(({ child }) => child.id === id),
    ];
    // What was typed stays in sight, also for a child who has left since.
    if (!day && own.length === 0 && !isWritten(evening.lines[id])) return [];
    const child = day ?? {
      id,
      name: own[0]?.child.firstName ?? name,
      logged: false as const,
      isDone: false,
    };
    const entries = agenda?.filter(({ childId }) => childId === id) ?? [];
    return { child, hasDay: day !== undefined, occasions: own, entries };
  });
  const lines = children.flatMap(({ child }) => {
    const line = evening.lines[child.id];
    return isWritten(line) ? { child, line } : [];
  });

  const submit = useAction({
    mutationFn: () =>
      Promise.allSettled(lines.map(({ child, line }) => file(child.id, child.name, line))),
    onSuccess(results) {
      // The outbox has all of it now, also what the portal refused.
      evening.clear();
      const dosesOpen = occasions.some(
        ({ slot }) => slot && ['due', 'late'].includes(standingOf(slot, now)),
      );
      announce(lastWords(results, dosesOpen));
      if (evening.date === tonight) goTo(commonPaths.profile);
    },
  });

  if (children.length === 0)
    return (
      <Empty title={t('No child is at home tonight')}>
        {t('Their doses and logs will appear here.')}
      </Empty>
    );
  return (
    <Stack spacing={1.5} useFlexGap sx={{ maxWidth: '40rem' }}>
      <Muted sx={{ mt: -2 }}>{t('{{date, weekday}}', { date: evening.date })}</Muted>
      {evening.date !== tonight && (
        <Notice tone="waiting" action={<Button onClick={evening.clear}>{t('Discard')}</Button>}>
          {t(
            "You began this on {{date, weekday}}, and did not submit it. Submit it for that day, or discard it, and then write tonight's.",
            { date: evening.date },
          )}
        </Notice>
      )}
      {doses.error && <Failure error={doses.error} retry={() => void doses.refetch()} />}
      <Stack
        component="fieldset"
        disabled={submit.isPending}
        spacing={1.5}
        useFlexGap
        sx={{ border: 0, m: 0, p: 0, minWidth: 0 }}
      >
        {children.map((card) => (
          <BedtimeCard key={card.child.id} {...{ ...card, evening, now }} />
        ))}
      </Stack>
      <Button
        variant="contained"
        {...singleClicks}
        aria-busy={submit.isPending}
        onClick={() =>
          lines.length > 0
            ? submit.mutate()
            : announce(t('Choose a word for a day, or write a line, first.'))
        }
      >
        {lines.length > 1 ? t('Submit {{logs}} logs', { logs: lines.length }) : t('Submit')}
      </Button>
      <Link href={paths.new} sx={{ py: 1.25, alignSelf: 'start' }}>
        {t('Write a longer log, or one for another day')}
      </Link>
    </Stack>
  );
}

export function Bedtime() {
  const [context, doses, agenda] = [useFormContext(), useHomeDoses(), useAgenda()];
  return (
    <Page title={t('Bedtime')}>
      <Loaded query={context}>
        {(known) =>
          doses.isFetched && agenda.isFetched ? <Evening context={known} /> : <Loading />
        }
      </Loaded>
    </Page>
  );
}
