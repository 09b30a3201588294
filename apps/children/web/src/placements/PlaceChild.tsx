import { stayKinds } from '@hearth/children-contract';
import { EDIT_RECORDS } from '@hearth/contracts';
import {
  Button,
  Empty,
  Loaded,
  Page,
  PhoneLink,
  t,
  TextInput,
  tones,
  useCan,
  useList,
  useQuery,
  useUrlState,
} from '@hearth/web';
import { FormButton, Grid, PagedTable, SearchInput, Sheet, useOpenForm } from '@hearth/web/records';
import { useState } from 'react';
import { useStanding } from '../child/use-standing';
import { WithinReach } from '../openings/WithinReach';
import { FindChildren, recordOf } from '../search/FindChildren';
import {
  MATCHES,
  matchQuery,
  Phrases,
  PlacingForm,
  wholeDays,
  type Days,
  type Placing,
} from './PlacingForm';

function InHome({ homeId, ...placing }: Placing & { homeId: string; onClose: () => void }) {
  const match = useQuery(matchQuery(placing, homeId));
  return (
    <Sheet title={match.data?.items[0]?.name ?? t('Home')} onClose={placing.onClose}>
      <Loaded query={match}>
        {({ items: [home] }) => home && <PlacingForm {...placing} home={home} />}
      </Loaded>
    </Sheet>
  );
}

function Matches({ child, kind }: Omit<Placing, 'days'>) {
  const [days, setDays] = useState<Days>({});
  const [search, setSearch] = useState('');
  const matches = useList(MATCHES, {
    path: { childId: child.id },
    query: { kind, search, ...wholeDays(days), page: useUrlState().page },
  });
  const edits = useCan(EDIT_RECORDS);
  const { form, rowId, close } = useOpenForm();
  const day = (name: keyof Days, label: string) => (
    <TextInput
      type="date"
      label={label}
      value={days[name] ?? ''}
      onChange={({ target }) => setDays({ ...days, [name]: target.value || undefined })}
    />
  );
  return (
    <>
      <Grid role="search">
        <SearchInput
          label={t('Find a home by name or number, in any state')}
          onSearch={setSearch}
        />
        {kind === 'Respite' && day('beginDate', t('Beds needed from'))}
        {kind === 'Respite' && day('endDate', t('Beds needed until'))}
      </Grid>
      <PagedTable
        query={matches}
        label={t('Homes')}
        columns={[
          { label: t('Home'), cell: ({ name }) => name },
          { label: t('Phone'), cell: ({ phone }) => phone && <PhoneLink phone={phone} /> },
          {
            label: t('Reasons'),
            cell: ({ reasons, notes }) => (
              <>
                <Phrases phrases={reasons} />
                {notes.length > 0 && <Phrases phrases={notes} color={tones.waiting.color} />}
              </>
            ),
          },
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
        <InHome {...{ child, kind, days }} homeId={rowId} onClose={close} />
      )}
      {edits && form === 'elsewhere' && (
        <Sheet title={t('Another place')} onClose={close}>
          <PlacingForm {...{ child, kind, days }} onClose={close} />
        </Sheet>
      )}
    </>
  );
}

function ForChild({ childId }: { childId: string }) {
  const child = useStanding(childId);
  const left = child.data?.status === 'left';
  const kind = useUrlState().oneOf('kind', stayKinds) ?? 'Primary';
  const actions = (
    <>
      <Button variant="outlined" href={recordOf(childId, child.data?.providerId)}>
        {t("The child's record")}
      </Button>
      {useCan(EDIT_RECORDS) && child.data && !left && (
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
        !child.data || left
          ? undefined
          : t(
              '{{name}}, age {{age}}. Homes with siblings come first, then the fewest warnings, then the nearest.',
              { name: child.data.name, age: child.data.age },
            )
      }
      actions={actions}
    >
      <WithinReach childId={childId}>
        <Loaded query={child}>
          {(loaded) =>
            left ? (
              <Empty
                title={t('{{name}} left care on {{date, day}}', {
                  name: loaded.name,
                  date: loaded.leftCareOn ?? '',
                })}
              >
                {t("To place this child again, first clear that date in the child's details.")}
              </Empty>
            ) : (
              <Matches child={loaded} kind={kind} />
            )
          }
        </Loaded>
      </WithinReach>
    </Page>
  );
}

export function PlaceChild() {
  const childId = useUrlState().search.get('child');
  return childId ? <ForChild childId={childId} /> : <FindChildren />;
}
