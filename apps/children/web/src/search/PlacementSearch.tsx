import { counted, genders, isFamily } from '@hearth/contracts';
import {
  Button,
  Card,
  CheckInput,
  Empty,
  Inline,
  lookupsQuery,
  Muted,
  Page,
  readQuery,
  SelectInput,
  Stack,
  t,
  term,
  TextInput,
  Unseen,
  useCaller,
  useQuery,
  useRead,
  useUrlState,
} from '@hearth/web';
import { Grid, PagedTable } from '@hearth/web/records';
import { useState } from 'react';

const PAGE_SIZES = ['5', '10', '15', '20', '25', '50', '100'];
const AGE_GROUPS = [
  ['0', '2'],
  ['3', '5'],
  ['6', '12'],
  ['13', '21'],
] as const;
const criteria = [
  'race',
  'gender',
  'youngest',
  'oldest',
  'county',
  'contiguous',
  'levelOfCare',
  'adoptionOnly',
  'pageSize',
] as const;
type Criteria = Record<(typeof criteria)[number], string>;

function Filters({ searched }: { searched: Criteria }) {
  const [typed, setTyped] = useState({ ...searched, pageSize: searched.pageSize || '25' });
  const { change } = useUrlState();
  const lookups = useQuery(lookupsQuery).data;
  const counties = useRead('/api/children/counties').data?.items ?? [];
  const set = (changes: Partial<Criteria>) => setTyped({ ...typed, ...changes });
  const any = { value: '', label: t('Any') };
  const select = (name: keyof Criteria, label: string, values: readonly string[] = []) => (
    <SelectInput
      label={label}
      value={typed[name]}
      options={[
        ...(name === 'pageSize' ? [] : [any]),
        ...values.map((value) => ({ value, label: term(value) })),
      ]}
      onChange={({ target }) => set({ [name]: target.value })}
    />
  );
  const age = (name: 'youngest' | 'oldest', label: string) => (
    <TextInput
      label={label}
      value={typed[name]}
      inputProps={{ inputMode: 'numeric' }}
      onChange={({ target }) => set({ [name]: target.value.replace(/\D/g, '').slice(0, 2) })}
    />
  );
  const check = (name: 'contiguous' | 'adoptionOnly', label: string) => (
    <CheckInput
      label={label}
      checked={typed[name] !== ''}
      onChange={(on) => set({ [name]: on ? 'true' : '' })}
    />
  );
  return (
    <Card>
      <Stack
        component="form"
        role="search"
        spacing={1.5}
        onSubmit={(event) => {
          event.preventDefault();
          change({ ...typed, page: null });
        }}
      >
        <Grid width="8.5rem" sx={{ gridTemplateColumns: { xs: '1fr 1fr', sm: 'repeat(4, 1fr)' } }}>
          {select(
            'race',
            t('Race'),
            lookups?.races.map(({ value }) => value),
          )}
          {select('gender', t('Gender'), genders)}
          {select('county', t('County'), counties)}
          {select(
            'levelOfCare',
            t('Level of care'),
            lookups?.levelsOfCare.map(({ value }) => value),
          )}
          <SelectInput
            label={t('Age')}
            value={
              AGE_GROUPS.map(String).find(
                (group) => group === `${typed.youngest},${typed.oldest}`,
              ) ?? ''
            }
            options={[
              typed.youngest || typed.oldest ? { value: '', label: t('As typed') } : any,
              ...AGE_GROUPS.map(([from, to]) => ({
                value: `${from},${to}`,
                label: t('{{from}} to {{to}}', { from, to }),
              })),
            ]}
            onChange={({ target }) => {
              const [youngest = '', oldest = ''] = target.value.split(',');
              set({ youngest, oldest });
            }}
          />
          {age('youngest', t('Youngest'))}
          {age('oldest', t('Oldest'))}
          {select('pageSize', t('Results per page'), PAGE_SIZES)}
        </Grid>
        <Inline sx={{ columnGap: 3, rowGap: 0 }}>
          {check('contiguous', t('Include contiguous counties'))}
          {check('adoptionOnly', t('Waiting for adoption only'))}
        </Inline>
        <Inline>
          <Button type="submit" variant="contained">
            {t('Search')}
          </Button>
        </Inline>
      </Stack>
    </Card>
  );
}

export function PlacementSearch() {
  const { search, page } = useUrlState();
  const family = isFamily(useCaller());
  const searched = Object.fromEntries(
    criteria.map((name) => [name, search.get(name) ?? '']),
  ) as Criteria;
  const query = {
    ...Object.fromEntries(Object.entries(searched).filter(([, value]) => value)),
    page,
  };
  const waiting = useQuery({
    ...readQuery('/api/children/waiting', { query }),
    select: (found) => ({
      ...found,
      items: found.items.map((child) => ({ ...child, childId: child.id, id: child.reference })),
    }),
  });
  return (
    <Page
      title={t('Placement search')}
      lead={
        family
          ? t('Children who need a home. To ask about one, give your worker the reference.')
          : t('Children who have no placement, or who wait for adoption.')
      }
    >
      <Filters key={JSON.stringify(searched)} searched={searched} />
      {waiting.data && (
        <Muted role="status">
          {t('Found: {{total}}', { total: counted(waiting.data.total, waiting.data.more) })}
        </Muted>
      )}
      <PagedTable
        query={waiting}
        label={t('Waiting children')}
        columns={[
          {
            label: t('Child'),
            cell: ({ name, reference }) =>
              name ? (
                <>
                  {name}
                  <Muted>{reference}</Muted>
                </>
              ) : (
                reference
              ),
          },
          { label: t('Age'), cell: ({ age }) => age },
          { label: t('Gender'), cell: ({ gender }) => gender && t(gender) },
          { label: t('Race'), cell: ({ race }) => race && term(race) },
          { label: t('County'), cell: ({ county }) => county },
          {
            label: t('Level of care'),
            cell: ({ levelOfCare }) => levelOfCare && term(levelOfCare),
          },
          {
            label: t('Waiting for'),
            cell: ({ seeksAdoption }) => (seeksAdoption ? t('Adoption') : t('A foster home')),
          },
        ]}
        actions={({ childId, name, reference }) => (
          <Button href={childId ? `/children/place?child=${childId}` : '/secure/myworker'}>
            {childId ? t('Homes for this child') : t('Ask my worker')}
            <Unseen> {name ?? reference}</Unseen>
          </Button>
        )}
        empty={
          <Empty title={t('No result found')}>
            {t('Try more ages, or the contiguous counties.')}
          </Empty>
        }
      />
    </Page>
  );
}
