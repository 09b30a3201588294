import { SEND_REQUESTS } from '@hearth/contracts';
import { formKinds, wasInHome, type FormContext } from '@hearth/forms-contract';
import {
  Box,
  Button,
  ButtonBase,
  Card,
  Empty,
  formatDay,
  Inline,
  Loaded,
  Muted,
  Part,
  SelectInput,
  Stack,
  t,
  tones,
  useCan,
  useHomeId,
  useRead,
  useToday,
  useUrlState,
} from '@hearth/web';
import { Sheet, useMonth, useOpenForm } from '@hearth/web/records';
import { ForCourt } from './ForCourt';

type Child = FormContext['children'][number];

const { paths } = formKinds['daily-logs'];
const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];
const square = {
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  justifyContent: 'center',
  height: 48,
  borderRadius: 0.8,
  font: 'inherit',
  lineHeight: 1.1,
};

function Month({ child }: { child: Child }) {
  const { first, last, days } = useMonth();
  const logs = useRead('/api/forms/providers/{providerId}/log-book', {
    path: { providerId: useHomeId() },
    query: { child: child.id, from: first, to: last },
  });
  const { form, rowId, open, close } = useOpenForm();
  const [today, fills] = [useToday(), useCan(SEND_REQUESTS)];
  return (
    <Loaded query={logs}>
      {({ items, drafts }) => {
        const logsOf = (day?: string) => items.filter(({ date }) => date === day);
        const missing = days.filter(
          (day) => day <= today && wasInHome(child, day) && logsOf(day).length === 0,
        );

        function action(day: string) {
          const [log, second] = logsOf(day);
          if (second)
            return { onClick: () => open('day', day), 'aria-haspopup': 'dialog' as const };
          if (log) return { href: `${paths.print}?id=${log.id}` };
          const draft = drafts.find(({ date }) => date === day);
          const href = draft
            ? `${paths.edit}?id=${draft.id}`
            : `${paths.new}?child=${child.id}&date=${day}`;
          return { href, disabled: !fills };
        }

        function cell(day: string) {
          const [written, number] = [logsOf(day).length, Number(day.slice(8))];
          const sx = {
            ...square,
            ...(day === first && { gridColumnStart: new Date(first).getUTCDay() + 1 }),
          };
          if (!written && !missing.includes(day))
            return (
              <Box key={day} sx={{ ...sx, color: 'text.secondary' }}>
                {number}
              </Box>
            );
          const state =
            written > 1
              ? t('{{logs}} logs written', { logs: written })
              : written
                ? t('log written')
                : t('no log');
          return (
            <ButtonBase
              key={day}
              {...action(day)}
              aria-label={`${formatDay(day)}, ${state}`}
              sx={{ ...sx, ...tones[written ? 'done' : 'waiting'] }}
            >
              {number}
              <span aria-hidden>
                {written ? '✓' : '+'}
                {written > 1 && written}
              </span>
            </ButtonBase>
          );
        }
        return (
          <>
            <Box
              sx={{
                display: 'grid',
                gridTemplateColumns: 'repeat(7, minmax(0, 1fr))',
                gap: 0.375,
                textAlign: 'center',
              }}
            >
              {WEEKDAYS.map((name) => (
                <Muted key={name} aria-hidden>
                  {t(name)}
                </Muted>
              ))}
              {days.map(cell)}
            </Box>
            <Muted role="status">
              {t('Days without a log: {{missing}}. Choose one marked + to write it.', {
                missing: missing.length,
              })}{' '}
            </Muted>
            {form === 'day' && rowId && logsOf(rowId).length > 0 && (
              <Sheet title={`${child.name}, ${formatDay(rowId)}`} onClose={close}>
                {logsOf(rowId).map(({ id, reference }) => (
                  <Button key={id} variant="outlined" href={`${paths.print}?id=${id}`}>
                    {t('View')} {reference}
                  </Button>
                ))}
              </Sheet>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

export function LogMonth() {
  const context = useRead('/api/forms/providers/{providerId}/context', {
    path: { providerId: useHomeId() },
  });
  const { search, change } = useUrlState();
  const { name: month, first, last, earlier, later } = useMonth();
  return (
    <Loaded query={context}>
      {({ children }) => {
        const child = children.find(({ id }) => id === search.get('child')) ?? children[0];
        if (!child)
          return (
            <Empty title={t('No children yet')}>
              {t('The month appears here once a child is placed.')}
            </Empty>
          );
        return (
          <Stack spacing={2} sx={{ maxWidth: '36rem' }}>
            <SelectInput
              label={t('Child')}
              value={child.id}
              options={children.map(({ id, name }) => ({ value: id, label: name }))}
              onChange={({ target }) => change({ child: target.value }, { replace: true })}
            />
            <Card>
              <Part
                title={month}
                actions={
                  <Inline sx={{ gap: 0 }}>
                    <Button onClick={earlier}>{t('Earlier')}</Button>
                    <Button onClick={later}>{t('Later')}</Button>
                  </Inline>
                }
              >
                <Month child={child} />
              </Part>
            </Card>
            <ForCourt key={first} childId={child.id} {...{ first, last }} />
          </Stack>
        );
      }}
    </Loaded>
  );
}
