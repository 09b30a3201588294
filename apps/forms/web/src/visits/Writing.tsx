import { dateIn } from '@hearth/contracts';
import {
  AT_HOME,
  noteForm,
  sightingNames,
  visitForm,
  type FormRecord,
  type RosterHome,
  type VisitKind,
} from '@hearth/forms-contract';
import {
  findUnsent,
  HomeContext,
  Loaded,
  Loading,
  Page,
  pathQuery,
  Stack,
  t,
  useCaller,
  useChosenHomeId,
  useQuery,
  useUrlState,
} from '@hearth/web';
import type { Typed } from '@hearth/web/forms';
import { useState } from 'react';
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

/** One that was begun or entered on the wrong home keeps its words, and none of that home's people. */
function carriedOver(typed: Typed) {
  const nobody = [...sightingNames, 'about', 'memberIds'].map((name) => [name, []]);
  const followUps = ((typed['followUps'] ?? []) as Typed[]).map((one) => ({
    ...one,
    ownerId: null,
  }));
  return {
    ...typed,
    ...Object.fromEntries(nobody),
    followUps,
    others: null,
    signature: null,
    caregiverSignature: null,
  };
}

/** What the form that `?from=` names has, on this device or else in the portal. */
function useEarlier(kind: VisitKind) {
  const [homeId = '', id = ''] = useUrlState().search.get('from')?.split('/') ?? [];
  const { id: userId } = useCaller();
  const [unsent] = useState(() => findUnsent(userId, id)?.typed);
  const query = useQuery({
    ...pathQuery<FormRecord>(formsPath(homeId, kind, id)),
    enabled: Boolean(id) && !unsent,
    gcTime: 0,
  });
  return { typed: unsent ?? query.data?.draft?.typed ?? query.data?.returned, query };
}

function Form({ kind, home }: { kind: VisitKind; home: RosterHome }) {
  const childId = useUrlState().search.get('child');
  const { typed, query } = useEarlier(kind);
  const known = () => ({
    date: dateIn(home.timeZone),
    place: AT_HOME,
    about: home.children.flatMap(({ id }) => (id === childId ? id : [])),
    ...(typed && carriedOver(typed)),
  });
  if (query.isLoading) return <Loading />;
  return (
    <Opening kind={kind}>
      {(found) => <Opened {...kinds[kind]} {...found} context={home} known={known} />}
    </Opening>
  );
}

function InHome({ kind, providerId }: { kind: VisitKind; providerId: string }) {
  const { home, query, isPending } = useRosterHome(providerId);
  return (
    <Page title={startLabel(kind)} lead={home && <b>{`${home.name} (${home.number})`}</b>}>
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
