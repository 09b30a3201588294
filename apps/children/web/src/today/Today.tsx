import { capitalized, dateIn, isFamily, timeIn } from '@hearth/contracts';
import { homePaths, homeProfile, licenseProgress } from '@hearth/provider-records-contract';
import {
  borrow,
  Box,
  Button,
  dateFormat,
  Loading,
  Page,
  Part,
  Stack,
  t,
  todosQuery,
  useCaller,
  useHome,
  useHomeId,
  useQuery,
} from '@hearth/web';
import { TodoList } from '@hearth/web/lists';
import { Agenda } from '../calendar/Agenda';
import { useAgenda } from '../calendar/use-agenda';
import { useHomeDoses, useNow } from '../medications/use-doses';
import { Doses, Logs } from './parts';
import { useFormContext } from './use-logs';

const HomeProfile = borrow(homeProfile);
const LicenseProgress = borrow(licenseProgress);

const MOST_URGENT = 3;

function greeting(timeZone: string) {
  const day = dateFormat({ weekday: 'long', timeZone }).format();
  const time = timeIn(timeZone);
  if (time < '12:00') return t('{{day}} morning', { day });
  return time < '17:00' ? t('{{day}} afternoon', { day }) : t('{{day}} evening', { day });
}

const columns = {
  display: 'grid',
  gap: { xs: 2.5, lg: 4 },
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 3fr) minmax(0, 2fr)' },
  alignItems: 'start',
};

function FamilyDay() {
  const [doses, context, home, now] = [useHomeDoses(), useFormContext(), useHome(), useNow()];
  const agenda = useAgenda();
  const number = useQuery(todosQuery(useHomeId())).data?.items.length ?? 0;
  // All at once, or a button would move from under a thumb as each answer came.
  if (!doses.isFetched || !context.isFetched || !agenda.isFetched) return <Loading />;
  const { timeZone } = doses.data ?? context.data ?? dateFormat({}).resolvedOptions();
  return (
    <Page
      title={t('Today')}
      heading={capitalized(greeting(timeZone))}
      lead={[t('{{date, day}}', { date: dateIn(timeZone) }), home.data?.name]
        .filter(Boolean)
        .join(' · ')}
    >
      <Box sx={columns}>
        <Stack spacing={2.5} useFlexGap sx={{ '&:empty': { display: 'none' } }}>
          <Doses now={now} />
          {context.data && <Logs context={context.data} now={now} />}
          {home.data?.license === null && <LicenseProgress />}
          <Agenda />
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

/** A family's first screen. Staff who act for the home get its profile. */
export const Today = () => (isFamily(useCaller()) ? <FamilyDay /> : <HomeProfile />);
