import { licenseWords } from '@hearth/provider-records-contract';
import { Box, Loading, Notice, Page, Part, t, todosQuery, useHomeId, useQuery } from '@hearth/web';
import { TodoList } from '@hearth/web/lists';
import { WorkerCard } from '../agency/WorkerCard';
import { CheckWarnings } from './CheckWarnings';
import { HomeActions, useHomeRow } from './HomeActions';
import { ProfileFacts } from './ProfileFacts';
import { useProfile } from './use-profile';

export function Profile() {
  const queries = [useProfile(), useHomeRow(), useQuery(todosQuery(useHomeId()))] as const;
  const [{ data: home }, { data: row }] = queries;
  const title = t('Profile');
  // All at once, or a button would move from under a thumb as each answer came.
  if (queries.some(({ isFetched }) => !isFetched)) return <Loading />;
  return (
    <Page title={title} heading={home?.name} lead={home && licenseWords(home, t)}>
      {row?.ended && <Notice tone="waiting">{t('This home is closed.')}</Notice>}
      <CheckWarnings />
      <Box
        sx={{
          display: 'grid',
          gap: 2,
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: '3fr 2fr' },
          alignItems: 'start',
        }}
      >
        <Part title={t("The family's to-do list")}>
          <TodoList />
        </Part>
        <Box sx={{ mt: { lg: 4 } }}>{home && <WorkerCard worker={home.worker} />}</Box>
      </Box>
      <Part title={title} actions={<HomeActions row={row} />}>
        <ProfileFacts />
      </Part>
    </Page>
  );
}
