import { dateIn } from '@hearth/contracts';
import {
  AT_HOME,
  formKinds,
  noteForm,
  sightingNames,
  visitForm,
  type FormRecord,
  type RosterHome,
  type VisitKind,
} from '@hearth/forms-contract';
import {
  Button,
  HomeContext,
  Loaded,
  Loading,
  Page,
  pathQuery,
  Stack,
  t,
  useChosenHomeId,
  useQuery,
  useUrlState,
  withSearch,
} from '@hearth/web';
import { Opened } from '../filling-in/FormPage';
import { Opening } from '../filling-in/Opening';
import { formsPath } from '../lists/forms-path';
import { ChooseHome } from './ChooseHome';
import { useRosterHome } from './use-roster';
import { NoteFilling, VisitFilling } from './VisitFilling';
import { startLabel } from './words';

const kinds = {
  visits: { form: visitForm, filling: VisitFilling },
  'case-notes': { form: noteForm, filling: NoteFilling },
};

/** One that was entered on the wrong home keeps its words, and none of that home's people. */
function carriedOver({ returned = {} }: FormRecord) {
  const nobody = [...sightingNames, 'about', 'memberIds'].map((name) => [name, []]);
  const followUps = (returned['followUps'] as object[]).map((one) => ({ ...one, ownerId: null }));
  return { ...returned, ...Object.fromEntries(nobody), followUps };
}

/** `?from=` has the home and the id of one to start from. */
function Form({ kind, home }: { kind: VisitKind; home: RosterHome }) {
  const { search } = useUrlState();
  const [fromHome, fromId] = search.get('from')?.split('/') ?? [];
  const earlier = useQuery({
    ...pathQuery<FormRecord>(formsPath(fromHome ?? '', kind, fromId)),
    enabled: Boolean(fromId),
  });
  const known = () => ({
    date: dateIn(home.timeZone),
    place: AT_HOME,
    about: home.children.flatMap(({ id }) => (id === search.get('child') ? id : [])),
    ...(earlier.data && carriedOver(earlier.data)),
  });
  if (earlier.isLoading) return <Loading />;
  return (
    <Opening kind={kind}>
      {(found) => <Opened {...kinds[kind]} {...found} context={home} known={known} />}
    </Opening>
  );
}

function InHome({ kind, providerId }: { kind: VisitKind; providerId: string }) {
  const { home, query, isPending } = useRosterHome(providerId);
  const from = useUrlState().search.get('from');
  const choosing = `${withSearch(formKinds[kind].paths.new, { from })}${from ? '&' : '?'}provider=`;
  return (
    <Page
      title={startLabel(kind)}
      lead={home && <b>{`${home.name} (${home.number})`}</b>}
      actions={<Button href={choosing}>{t('Change home')}</Button>}
    >
      <Stack spacing={2} useFlexGap sx={{ maxWidth: '44rem' }}>
        {home ? (
          <Form {...{ kind, home }} />
        ) : isPending ? (
          <Loading />
        ) : (
          <Loaded query={query}>{() => null}</Loaded>
        )}
      </Stack>
    </Page>
  );
}

function Writing({ kind }: { kind: VisitKind }) {
  const providerId = useChosenHomeId();
  return providerId ? (
    <HomeContext key={providerId} value={providerId}>
      <InHome {...{ kind, providerId }} />
    </HomeContext>
  ) : (
    <Page title={startLabel(kind)} lead={t('For which home?')}>
      <ChooseHome kind={kind} />
    </Page>
  );
}

export const RecordVisit = () => <Writing kind="visits" />;
export const AddNote = () => <Writing kind="case-notes" />;
