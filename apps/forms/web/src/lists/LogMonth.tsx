import { addDays, capitalized, formKinds, wasInHome, type FormContext } from '@hearth/contracts';
import {
  Box,
  Button,
  ButtonBase,
  Card,
  dateFormat,
  Empty,
  formatDay,
  Inline,
  Loaded,
  Muted,
  Part,
  SelectInput,
  Stack,
  t,
  TextInput,
  tones,
  useCan,
  useHomeId,
  useRead,
  useToday,
  useUrlState,
  withSearch,
} from '@hearth/web';
import { DownloadButton, Grid } from '@hearth/web/records';
import { useState } from 'react';

type Child = FormContext['children'][number];

const { paths } = formKinds['daily-logs'];
const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];
const monthName = (date: string) =>
  capitalized(
    dateFormat({ month: 'long', year: 'numeric', timeZone: 'UTC' }).format(new Date(date)),
  );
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

function Month({ child, first }: { child: Child; first: string }) {
  const days = Array.from({ length: 31 }, (_, index) => addDays(first, index)).filter((day) =>
    day.startsWith(first.slice(0, 7)),
  );
  const logs = useRead('/api/forms/providers/{providerId}/log-book', {
    path: { providerId: useHomeId() },
    query: { child: child.id, from: first, to: days.at(-1) ?? first },
  });
  const [today, fills] = [useToday(), useCan('requests:send')];
  return (
    <Loaded query={logs}>
      {({ items }) => {
        const logOf = (day: string) => items.find(({ date }) => date === day);
        const missing = days.filter((day) => day <= today && wasInHome(child, day) && !logOf(day));
        function cell(day: string) {
          const [log, number] = [logOf(day), Number(day.slice(8))];
          const sx = {
            ...square,
            ...(day === first && { gridColumnStart: new Date(first).getUTCDay() + 1 }),
          };
          if (!log && !missing.includes(day))
            return (
              <Box key={day} sx={{ ...sx, color: 'text.secondary' }}>
                {number}
              </Box>
            );
          const href = log
            ? `${paths.print}?id=${log.id}`
            : `${paths.new}?child=${child.id}&date=${day}`;
          return (
            <ButtonBase
              key={day}
              href={href}
              disabled={!log && !fills}
              aria-label={`${formatDay(day)}, ${log ? t('log written') : t('no log')}`}
              sx={{ ...sx, ...tones[log ? 'done' : 'waiting'] }}
            >
              {number}
              <span aria-hidden>{log ? '✓' : '+'}</span>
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
              })}
            </Muted>
          </>
        );
      }}
    </Loaded>
  );
}

function ForCourt({ child, first }: { child: Child; first: string }) {
  const [from, setFrom] = useState(first);
  const [to, setTo] = useState(useToday());
  const url = withSearch(`/api/forms/providers/${useHomeId()}/log-book/pdf`, {
    child: child.id,
    from,
    to,
  });
  return (
    <Card>
      <Part title={t('One PDF for court')}>
        <Grid width="9rem">
          <TextInput
            type="date"
            label={t('First day')}
            value={from}
            onChange={({ target }) => setFrom(target.value)}
          />
          <TextInput
            type="date"
            label={t('Last day')}
            value={to}
            onChange={({ target }) => setTo(target.value)}
          />
          <DownloadButton
            variant="outlined"
            url={url}
            name="Daily logs.pdf"
            disabled={!from || !to}
          >
            {t('Download')}
          </DownloadButton>
        </Grid>
      </Part>
    </Card>
  );
}

export function LogMonth() {
  const context = useRead('/api/forms/providers/{providerId}/context', {
    path: { providerId: useHomeId() },
  });
  const { search, change } = useUrlState();
  const today = useToday();
  const first = `${/^20\d\d-(0[1-9]|1[0-2])$/.exec(search.get('month') ?? '')?.[0] ?? today.slice(0, 7)}-01`;
  const turn = (label: string, days: number) => (
    <Button onClick={() => change({ month: addDays(first, days).slice(0, 7) }, { replace: true })}>
      {label}
    </Button>
  );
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
                title={monthName(first)}
                actions={
                  <Inline sx={{ gap: 0 }}>
                    {turn(t('Earlier'), -1)}
                    {turn(t('Later'), 31)}
                  </Inline>
                }
              >
                <Month child={child} first={first} />
              </Part>
            </Card>
            <ForCourt child={child} first={first} />
          </Stack>
        );
      }}
    </Loaded>
  );
}
