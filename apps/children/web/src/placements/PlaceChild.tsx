import { stayKinds } from '@hearth/contracts';
import {
  Button,
  Empty,
  Loaded,
  Page,
  PhoneLink,
  t,
  tones,
  useCan,
  useList,
  useRead,
  useUrlState,
} from '@hearth/web';
import { FormButton, Grid, PagedTable, SearchInput, Sheet, useOpenForm } from '@hearth/web/records';
import { useState } from 'react';
import { FindChildren, recordOf } from '../search/FindChildren';
import { Phrases, PlacingForm, type Placing } from './PlacingForm';

const MATCHES = '/api/children/children/{childId}/matches';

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
