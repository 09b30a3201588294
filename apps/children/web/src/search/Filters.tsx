import { genders } from '@hearth/contracts';
import {
  Button,
  Card,
  CheckInput,
  Inline,
  lookupsQuery,
  SelectInput,
  Stack,
  t,
  term,
  TextInput,
  useQuery,
  useRead,
  useUrlState,
} from '@hearth/web';
import { Grid } from '@hearth/web/records';
import { useState } from 'react';

const PAGE_SIZES = ['5', '10', '15', '20', '25', '50', '100'];

const AGE_GROUPS = [
  ['0', '2'],
  ['3', '5'],
  ['6', '12'],
  ['13', '21'],
] as const;

export const criteria = [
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

export type Criteria = Record<(typeof criteria)[number], string>;

export function Filters({ searched }: { searched: Criteria }) {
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
