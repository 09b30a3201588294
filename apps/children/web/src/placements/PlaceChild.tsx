import {
  placingFields,
  stayKinds,
  type ChildSummary,
  type Fields,
  type Match,
  type NewPlacement,
  type StayKind,
} from '@hearth/contracts';
import {
  announce,
  answer,
  api,
  Box,
  Button,
  Empty,
  Loaded,
  Notice,
  Page,
  PhoneLink,
  refreshAll,
  say,
  t,
  tones,
  useCan,
  useGoTo,
  useList,
  useRead,
  useToday,
  useUrlState,
} from '@hearth/web';
import {
  FieldsForm,
  FormButton,
  Grid,
  PagedTable,
  SearchInput,
  Sheet,
  useOpenForm,
} from '@hearth/web/records';
import { useState } from 'react';
import { FindChildren, recordOf } from '../search/FindChildren';

const MATCHES = '/api/children/children/{childId}/matches';

const Phrases = ({ phrases, color }: { phrases: Match['reasons']; color?: string }) => (
  <Box component="ul" sx={{ m: 0, pl: 2, color }}>
    {phrases.map((phrase, index) => (
      <li key={index}>{say(phrase)}</li>
    ))}
  </Box>
);

interface Placing {
  child: ChildSummary;
  kind: StayKind;
}

function PlacingForm({
  child,
  kind,
  home,
  onClose,
}: Placing & { home?: Match; onClose: () => void }) {
  const goTo = useGoTo();
  // As it was when the form opened, so that a placement made meanwhile is never ended unseen.
  const [{ placementId, place }] = useState(child);
  const replaces = kind === 'Primary' ? placementId : null;
  const {
    placeName,
    placeType,
    beginDate,
    endDate,
    levelOfCare,
    rate,
    reasonForMove,
    overrideReason,
  } = placingFields;
  const warned = home !== undefined && home.warnings.length > 0;
  const fields: Fields = {
    ...(!home && {
      placeName: { ...placeName, required: true },
      placeType: { ...placeType, required: true },
    }),
    beginDate,
    endDate:
      kind === 'Respite'
        ? { ...endDate, label: 'Last day', required: true }
        : { ...endDate, hint: 'Only for a stay that is already over.' },
    levelOfCare,
    ...(home && { rate }),
    ...(replaces && { reasonForMove }),
    ...(warned && {
      overrideReason: {
        ...overrideReason,
        required: true,
        missing: 'There are warnings about this home. Give a reason to go on',
      },
    }),
  };
  async function send(id: string, values: object) {
    const past = kind === 'Primary' && 'endDate' in values && values.endDate;
    const body = {
      ...(values as NewPlacement),
      id,
      kind,
      providerId: home?.id ?? null,
      replaces: past ? null : replaces,
    };
    // A refusal may be about a warning that is new since the page loaded.
    await answer(
      api.POST('/api/children/children/{childId}/placements', {
        params: { path: { childId: child.id } },
        body,
      }),
    ).finally(refreshAll);
    return past ? null : body.providerId;
  }
  return (
    <>
      {replaces && (
        <Notice tone="neutral">
          {t('This is a move: the placement with {{place}} ends on the begin date.', {
            place: place ?? '',
          })}
        </Notice>
      )}
      {warned && (
        <Notice tone="waiting">
          <Phrases phrases={home.warnings} />
        </Notice>
      )}
      <FieldsForm
        draftName={`place ${child.id} ${kind} ${home?.id}`}
        fields={fields}
        initial={{ beginDate: useToday(), levelOfCare: child.levelOfCare }}
        submitLabel={kind === 'Respite' ? t('Save the respite') : t('Place the child')}
        send={({ id, values }) => send(id, values)}
        onSent={(providerId) => {
          announce(t('Record added successfully'));
          goTo(recordOf(child.id, kind === 'Respite' ? child.providerId : providerId), {
            replace: true,
          });
        }}
        onClose={onClose}
      />
    </>
  );
}

function InHome({ homeId, ...placing }: Placing & { homeId: string; onClose: () => void }) {
  const match = useRead(MATCHES, {
    path: { childId: placing.child.id },
    query: { kind: placing.kind, home: homeId },
  });
  return (
    <Sheet title={match.data?.items[0]?.name ?? t('Home')} onClose={placing.onClose}>
      <Loaded query={match}>
        {({ items: [home] }) => home && <PlacingForm {...placing} home={home} />}
      </Loaded>
    </Sheet>
  );
}

function Matches({ child, kind }: Placing) {
  const [search, setSearch] = useState('');
  const matches = useList(MATCHES, {
    path: { childId: child.id },
    query: { kind, search, page: useUrlState().page },
  });
  const edits = useCan('records:edit');
  const { form, rowId, close } = useOpenForm();
  return (
    <>
      <Grid role="search">
        <SearchInput
          label={t('Find a home by name or number, in any state')}
          onSearch={setSearch}
        />
      </Grid>
      <PagedTable
        query={matches}
        label={t('Homes')}
        columns={[
          { label: t('Home'), cell: ({ name }) => name },
          { label: t('Phone'), cell: ({ phone }) => phone && <PhoneLink phone={phone} /> },
          { label: t('Reasons'), cell: ({ reasons }) => <Phrases phrases={reasons} /> },
          {
            label: t('Warnings'),
            cell: ({ warnings }) =>
              warnings.length > 0 ? (
                <Phrases phrases={warnings} color={tones.waiting.color} />
              ) : (
                t('None')
              ),
          },
        ]}
        actions={
          edits
            ? ({ id, name }) => (
                <FormButton opens="place" rowId={id} about={name}>
                  {t('Place here')}
                </FormButton>
              )
            : undefined
        }
        empty={
          <Empty title={t('No home matches')}>
            {t('Search by name to see the homes of other states.')}
          </Empty>
        }
      />
      {edits && form === 'place' && rowId && (
        <InHome {...{ child, kind }} homeId={rowId} onClose={close} />
      )}
      {edits && form === 'elsewhere' && (
        <Sheet title={t('Another place')} onClose={close}>
          <PlacingForm {...{ child, kind }} onClose={close} />
        </Sheet>
      )}
    </>
  );
}

function ForChild({ childId }: { childId: string }) {
  const child = useRead('/api/children/children/{childId}/summary', { path: { childId } });
  const kind = useUrlState().oneOf('kind', stayKinds) ?? 'Primary';
  const actions = (
    <>
      <Button variant="outlined" href={recordOf(childId, child.data?.providerId)}>
        {t("The child's record")}
      </Button>
      {useCan('records:edit') && (
        <FormButton opens="elsewhere" variant="outlined">
          {t('Not one of our homes')}
        </FormButton>
      )}
    </>
  );
  return (
    <Page
      title={kind === 'Respite' ? t('Respite homes for this child') : t('Homes for this child')}
      lead={
        child.data &&
        t(
          '{{name}}, age {{age}}. Homes with siblings come first, then the fewest warnings, then the nearest.',
          { name: child.data.name, age: child.data.age },
        )
      }
      actions={actions}
    >
      <Loaded query={child}>{(loaded) => <Matches child={loaded} kind={kind} />}</Loaded>
    </Page>
  );
}

export function PlaceChild() {
  const childId = useUrlState().search.get('child');
  return childId ? <ForChild childId={childId} /> : <FindChildren />;
}
