import { stateNames } from '@hearth/contracts';
import { gridFaults, itemStates } from '@hearth/provider-records-contract';
import {
  Empty,
  Inline,
  Loaded,
  lookupsQuery,
  t,
  term,
  useList,
  useQuery,
  useServedStates,
  useUrlState,
  withSearch,
} from '@hearth/web';
import { DownloadButton, Grid, Pager, SearchInput } from '@hearth/web/records';
import { useState } from 'react';
import { useScope } from '../todos/scope';
import { Filter } from './Filter';
import { GridCards, GridTable } from './GridViews';

const PATH = '/api/provider-records/licensing/grid';

export function ChecksGrid() {
  const { oneOf, page, search: address } = useUrlState();
  const [search, setSearch] = useState('');
  const states = useServedStates();
  const types = useQuery(lookupsQuery).data?.providerTypes ?? [];
  const filter = {
    scope: useScope(),
    show: oneOf('show', gridFaults),
    state: oneOf('state', states),
    type: address.get('type') ?? undefined,
    search: search || undefined,
  };
  const grid = useList(PATH, { query: { ...filter, page } });
  const exportOf = (format: string) => withSearch(`${PATH}/export`, { ...filter, format });
  return (
    <>
      <Grid width="9rem">
        <SearchInput label={t('Name or number')} onSearch={setSearch} />
        <Filter
          name="show"
          label={t('Status')}
          options={gridFaults.map((one) => [one, t(itemStates[one])] as const)}
        />
        {states.length > 1 && (
          <Filter
            name="state"
            label={t('State')}
            options={states.map((one) => [one, t(stateNames[one])] as const)}
          />
        )}
        <Filter
          name="type"
          label={t('Provider type')}
          options={types.map(({ value }) => [value, term(value)] as const)}
        />
      </Grid>
      <Loaded query={grid}>
        {(homes) =>
          homes.total === 0 ? (
            <Empty title={t('No homes here')}>
              {t(
                'Homes that have a license, or are applying for one, appear here if they fit the filters.',
              )}
            </Empty>
          ) : (
            <>
              <GridTable {...homes} />
              <GridCards {...homes} />
              <Pager {...homes} />
              <Inline>
                <DownloadButton url={exportOf('csv')}>{t('Export as CSV')}</DownloadButton>
                <DownloadButton url={exportOf('xlsx')}>{t('Export for Excel')}</DownloadButton>
              </Inline>
            </>
          )
        }
      </Loaded>
    </>
  );
}
