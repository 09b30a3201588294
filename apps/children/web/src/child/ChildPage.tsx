import {
  childPaths,
  children as childSection,
  childSections,
  childTabs,
  placements,
  LIST_READINGS,
  READ_OFFERS,
  SEARCH_WAITING,
} from '@hearth/children-contract';
import { BROWSE_CHILDREN, type RowOf } from '@hearth/contracts';
import { homePaths } from '@hearth/provider-records-contract';
import {
  Box,
  Button,
  Empty,
  Icon,
  IconButton,
  Loaded,
  Loading,
  Page,
  SelectInput,
  Stack,
  t,
  useCan,
  useGoTo,
  useQuery,
  useUrlState,
} from '@hearth/web';
import { ChildContext, rowQuery, TabBar, useAsks, useOwner } from '@hearth/web/records';
import { mdiArrowLeft } from '@mdi/js';
import type { ReactNode } from 'react';
import { WithinReach } from '../openings/WithinReach';
import { NotHere } from './NotHere';
import { UpcomingRespites } from './UpcomingRespites';
import { useCurrentChildren, useRespiteOnly } from './current-children';

export type Child = RowOf<typeof childSection>;

const notForRespite = [placements, ...childSections]
  .filter((section) => section.notForRespite)
  .map(({ path }) => path);

export function useTabs() {
  const respiteOnly = useRespiteOnly();
  const seesReadings = useCan(LIST_READINGS);
  return childTabs
    .filter(({ path }) => !respiteOnly || !notForRespite.includes(path))
    .filter(({ path }) => seesReadings || path !== childPaths.readings);
}

interface ChildPageProps {
  path: string;
  actions?: ReactNode;
  children: ReactNode;
}

const titleOf = (path: string) =>
  t(childTabs.find((tab) => tab.path === path)?.title ?? 'Children');

/** The child's own page, which brings its own heading. */
const isFront = ({ path }: ChildPageProps) => path === childPaths.child;

export function useChild() {
  const owner = useOwner();
  return useQuery({
    ...rowQuery(childSection, owner, owner.childId ?? ''),
    select: (row) => row as Child,
  });
}

function Jump({ path }: { path: string }) {
  const goTo = useGoTo();
  const { childId } = useOwner();
  const options = [
    { value: childPaths.child, label: t('Overview') },
    ...useTabs().map((tab) => ({ value: tab.path, label: t(tab.title) })),
  ];
  return (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'flex-end',
        gap: 1,
        maxWidth: '26rem',
      }}
    >
      <IconButton
        href={`${childPaths.child}?child=${childId}`}
        aria-label={t("Back to the child's page")}
        color="primary"
        // A phone has an arrow in its header.
        sx={{ display: { xs: 'none', sm: 'inline-flex' } }}
      >
        <Icon path={mdiArrowLeft} />
      </IconButton>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <SelectInput
          label={t('Part of the record')}
          value={path}
          options={options}
          onChange={({ target }) => goTo(`${target.value}?child=${childId}`)}
        />
      </Box>
    </Box>
  );
}

function Content({ path, children }: ChildPageProps) {
  const shown = useTabs().some((tab) => tab.path === path);
  return (
    <>
      <Jump path={path} />
      {shown ? (
        children
      ) : (
        <Empty title={t('Not part of a respite')}>
          {t(
            "The child's own home and the agency have this. Ask the worker if you need something from it.",
          )}
        </Empty>
      )}
    </>
  );
}

const Actions = ({ path, actions }: ChildPageProps) =>
  useTabs().some((tab) => tab.path === path) && actions;

function InHome(props: ChildPageProps) {
  const query = useCurrentChildren();
  const wanted = useUrlState().search.get('child');
  const browses = useCan(BROWSE_CHILDREN);
  const asks = useAsks();
  const readsOffers = useCan(READ_OFFERS);
  const searches = useCan(SEARCH_WAITING);
  const all = [...(query.data?.items ?? []), ...(query.data?.closed ?? [])];
  const chosen = wanted ? all.find(({ id }) => id === wanted) : all[0];
  const title = titleOf(props.path);
  if (isFront(props) && query.isPending) return <Loading />;
  if (!chosen) {
    return (
      <Page
        title={title}
        actions={
          <>
            <Button variant="outlined" href={childPaths.previousChildren}>
              {t('Previous children')}
            </Button>
            {searches && query.data && (
              <Button variant="outlined" href={childPaths.placementSearch}>
                {t('Placement search')}
              </Button>
            )}
            {query.data && (
              <Button variant="outlined" href={childPaths.respiteCare}>
                {t('Respite')}
              </Button>
            )}
            {readsOffers && (
              <Button variant="outlined" href={childPaths.homeOffers}>
                {t('Offers')}
              </Button>
            )}
            {asks && query.data && all.length === 0 && (
              <Button variant="outlined" href={homePaths.contactWorker}>
                {t('Ask to add a child')}
              </Button>
            )}
            {browses && wanted && query.data && (
              <Button variant="contained" href={`${props.path}?child=${wanted}&provider=`}>
                {t("Open the child's record")}
              </Button>
            )}
          </>
        }
      >
        <UpcomingRespites />
        <Loaded query={query}>
          {() => <NotHere wanted={Boolean(wanted)} others={all.length > 0} />}
        </Loaded>
      </Page>
    );
  }
  const tabs = all.map(({ id, name, ...stay }) => ({
    name: id,
    label: 'kind' in stay && stay.kind === 'Respite' ? t('{{name}} (respite)', { name }) : name,
  }));
  const record = (
    <TabBar label={t('Children')} parameter="child" tabs={tabs} current={chosen.id}>
      <WithinReach key={chosen.id} childId={chosen.id}>
        {isFront(props) ? props.children : <Content {...props} />}
      </WithinReach>
    </TabBar>
  );
  const open = !('closed' in chosen);
  return (
    <ChildContext value={chosen.id}>
      {isFront(props) && open ? (
        <Stack spacing={2} useFlexGap>
          {record}
        </Stack>
      ) : (
        <Page title={title} actions={open && <Actions {...props} />}>
          {record}
        </Page>
      )}
    </ChildContext>
  );
}

function Alone(props: ChildPageProps) {
  const child = useChild();
  const childId = useOwner().childId ?? '';
  if (isFront(props) && child.data)
    return (
      <Stack spacing={2} useFlexGap>
        <WithinReach childId={childId}>{props.children}</WithinReach>
      </Stack>
    );
  return (
    <Page
      title={titleOf(props.path)}
      lead={child.data && `${child.data.name}, ${child.data.number}`}
      actions={child.data && props.actions}
    >
      <WithinReach childId={childId}>
        <Loaded query={child}>{({ id }) => <Content key={id} {...props} />}</Loaded>
      </WithinReach>
    </Page>
  );
}

/** One screen of a child's record: with a tab for each child of the home or, for staff without a home, for one child. */
export function ChildPage(props: ChildPageProps) {
  const childId = useUrlState().search.get('child');
  if (useOwner().homeId) return <InHome {...props} />;
  return (
    <ChildContext value={childId}>
      <Alone {...props} />
    </ChildContext>
  );
}
