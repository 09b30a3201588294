import { isFamily } from '@hearth/contracts';
import { formKinds } from '@hearth/forms-contract';
import { licenseWords } from '@hearth/provider-records-contract';
import {
  Box,
  Button,
  Icon,
  Inline,
  Loading,
  Notice,
  Page,
  Part,
  t,
  todosQuery,
  useCaller,
  useHomeId,
  useQuery,
} from '@hearth/web';
import { mdiPlus } from '@mdi/js';
import { WorkerCard } from '../agency/WorkerCard';
import { TodoList } from '../todos/TodoList';
import { HomeActions, useHomeRow } from './HomeActions';
import { ProfileFacts } from './ProfileFacts';
import { useProfile } from './use-profile';

export function Profile() {
  const queries = [useProfile(), useHomeRow(), useQuery(todosQuery(useHomeId()))] as const;
  const [{ data: home }, { data: row }] = queries;
  const family = isFamily(useCaller());
  const title = family ? t('My profile') : t('Profile');
  // All at once, or a button would move from under a thumb as each answer came.
  if (queries.some(({ isFetched }) => !isFetched)) return <Loading />;
  return (
    <Page title={title} heading={home?.name} lead={home && licenseWords(home, t)}>
      {row?.ended && <Notice tone="waiting">{t('This home is closed.')}</Notice>}
      <Box
        sx={{
          display: 'grid',
          gap: 2,
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: '3fr 2fr' },
          alignItems: 'start',
        }}
      >
        <Part title={family ? t('To do') : t("The family's to-do list")}>
          <TodoList />
          {family && (
            <Inline sx={{ mt: 0.5, '& > *': { flex: { xs: 1, lg: 'none' } } }}>
              <Button
                variant="contained"
                href={formKinds['daily-logs'].paths.new}
                startIcon={<Icon path={mdiPlus} />}
              >
                {t('Daily log')}
              </Button>
              <Button variant="outlined" href={formKinds.mileage.paths.new}>
                {t('Mileage')}
              </Button>
            </Inline>
          )}
        </Part>
        <Box sx={{ mt: { lg: 4 } }}>{home && <WorkerCard worker={home.worker} />}</Box>
      </Box>
      <Part title={title} actions={<HomeActions row={row} />}>
        <ProfileFacts />
      </Part>
    </Page>
  );
}
