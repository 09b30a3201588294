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
  useRead,
} from '@hearth/web';
import { singleClicks } from '@hearth/web/lists';
import { occasionsOf } from '../medications/DueList';
import { keyOf } from '../medications/standing';
import { useDoseActions, useHomeDoses, useNow, useWithUnsent } from '../medications/use-doses';
import { BedtimeCard } from './BedtimeCard';
import { isWritten, useEvening, type Line } from './use-evening';
import { logDay, useFormContext, useLogs } from './use-logs';

const { paths } = formKinds['daily-logs'];

/** Returns the way to file a child's line as an ordinary daily log, with the appointments that they attended. */
function useFiling(date: string) {
  const [{ id: userId, memberId }, providerId] = [useCaller(), useHomeId()];
  const agenda = useRead('/api/children/providers/{providerId}/agenda', { path: { providerId } });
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

function submitWords(doses: number, logs: number) {
  const ofDoses = doses === 1 ? t('1 dose') : t('{{doses}} doses', { doses });
  const ofLogs = logs === 1 ? t('1 log') : t('{{logs}} logs', { logs });
  if (doses > 0 && logs > 0) return t('Submit {{ofDoses}} and {{ofLogs}}', { ofDoses, ofLogs });
  return doses + logs > 0
    ? t('Submit {{what}}', { what: doses > 0 ? ofDoses : ofLogs })
    : t('Submit');
}

function Evening({ context }: { context: FormContext }) {
  const [now, doses, withUnsent, goTo] = [useNow(), useHomeDoses(), useWithUnsent(), useGoTo()];
  const tonight = logDay(context.timeZone, now);
  const evening = useEvening(tonight);
  const [file, { record }] = [useFiling(evening.date), useDoseActions()];
  const logged = useLogs()(context, evening.date);

  const ticks = Object.entries(evening.ticks).flatMap(([key, tick]) =>
    tick ? { key, ...tick } : [],
  );
  const lines = Object.entries(evening.lines).flatMap(([childId, line]) =>
    isWritten(line) ? { childId, line } : [],
  );
  // Whatever was ticked or typed stays in sight, also for a child who has left since.
  const begun = [...ticks, ...lines].map(({ childId }) => childId);
  const children = [
    ...logged,
    ...context.children
      .filter(({ id }) => begun.includes(id) && !logged.some((child) => child.id === id))
      .map(({ id, name }) => ({ id, name, logged: false as const, isDone: false })),
  ];
  function occasionsFor({ id, name }: (typeof children)[number]) {
    const known = doses.data?.children.find((one) => one.id === id);
    const none = { id, firstName: name, orders: [], doses: [], stays: [], away: [] };
    const child = withUnsent(known ?? none, context.timeZone);
    const present = occasionsOf([child], now);
    const overtaken = ticks.filter(
      (tick) => tick.childId === id && !present.some((one) => keyOf(one) === tick.key),
    );
    return [
      ...overtaken.map(({ order, slot, at }) => ({
        ...{ child, order, doses: [] },
        slot: slot && { ...slot, order, at: Date.parse(at), doses: [] },
      })),
      ...present,
    ];
  }

  const submit = useAction({
    async mutationFn() {
      const nameOf = (id: string) => children.find((child) => child.id === id)?.name ?? '';
      return Promise.allSettled([
        ...ticks.map(({ id, childId, order, slot, at }) =>
          record({ id: childId, firstName: nameOf(childId) }, order, slot, {
            id,
            at,
            outcome: 'Given',
          }),
        ),
        ...lines.map(({ childId, line }) => file(childId, nameOf(childId), line)),
      ]);
    },
    onSuccess(results) {
      // The outbox has all of it now, also what the portal refused.
      evening.clear();
      if (results.some(({ status }) => status === 'rejected'))
        announce(t('The portal did not take all of it. See what is waiting.'));
      else if (results.every((one) => one.status === 'fulfilled' && one.value.sent))
        announce(t('All recorded. Good night.'));
      else announce(t('Saved on this device. It is sent when there is a signal.'));
      goTo(commonPaths.profile);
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
            'You began this on {{date, weekday}}, and did not submit it. Its logs are for that day.',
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
        {children.map((child) => (
          <BedtimeCard
            key={child.id}
            {...{ child, evening, now }}
            occasions={occasionsFor(child)}
          />
        ))}
      </Stack>
      <Button
        variant="contained"
        {...singleClicks}
        aria-busy={submit.isPending}
        onClick={() =>
          begun.length > 0
            ? submit.mutate()
            : announce(t('Tick a dose, or say how a day went, first.'))
        }
      >
        {submitWords(ticks.length, lines.length)}
      </Button>
      <Link href={paths.new} sx={{ py: 1.25, alignSelf: 'start' }}>
        {t('Write a longer log, or one for another day')}
      </Link>
    </Stack>
  );
}

export function Bedtime() {
  const [context, doses] = [useFormContext(), useHomeDoses()];
  return (
    <Page title={t('Bedtime')}>
      <Loaded query={context}>
        {(known) => (doses.isFetched ? <Evening context={known} /> : <Loading />)}
      </Loaded>
    </Page>
  );
}
