import { childrenToday } from '@hearth/children-contract';
import { capitalized, dateIn, timeIn } from '@hearth/contracts';
import { homePaths } from '@hearth/provider-records-contract';
import {
  borrow,
  Box,
  Button,
  dateFormat,
  Failure,
  Page,
  Part,
  Stack,
  t,
  todosQuery,
  useHomeId,
  useQuery,
} from '@hearth/web';
import { TodoList } from '../todos/TodoList';
import { useProfile } from './use-profile';

const ChildrenToday = borrow(childrenToday, ({ error, retry }) =>
  error ? <Failure error={error} retry={retry} /> : <Box sx={{ minHeight: '70vh' }} />,
);

const MOST_URGENT = 3;

function greeting(timeZone: string) {
  const day = dateFormat({ weekday: 'long', timeZone }).format();
  const time = timeIn(timeZone);
  if (time < '12:00') return t('{{day}} morning', { day });
  return time < '17:00' ? t('{{day}} afternoon', { day }) : t('{{day}} evening', { day });
}

/** A family's first screen. */
export function Today() {
  const [{ data: home }, { data: todos }] = [useProfile(), useQuery(todosQuery(useHomeId()))];
  const { timeZone } = dateFormat({}).resolvedOptions();
  const date = dateIn(timeZone);
  const number = todos?.items.length ?? 0;
  return (
    <Page
      title={t('Today')}
      heading={capitalized(greeting(timeZone))}
      lead={[home?.name, t('{{date, day}}', { date })].filter(Boolean).join(' · ')}
    >
      <Box
        sx={{
          display: 'grid',
          gap: { xs: 2.5, lg: 4 },
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 3fr) minmax(0, 2fr)' },
          alignItems: 'start',
        }}
      >
        <Stack spacing={2.5} useFlexGap sx={{ '&:empty': { display: 'none' } }}>
          <ChildrenToday />
        </Stack>
        <Part
          title={t('To do')}
          actions={
            number > MOST_URGENT && (
              <Button href={homePaths.todos}>{t('All {{number}}', { number })}</Button>
            )
          }
        >
          <TodoList most={MOST_URGENT} />
        </Part>
      </Box>
    </Page>
  );
}
