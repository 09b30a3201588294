import type { HomeListProps } from '@hearth/provider-records-contract';
import { Empty, lookupsQuery, SelectInput, t, term, useQuery, useUrlState } from '@hearth/web';
import { Grid, SearchInput } from '@hearth/web/records';
import { useState } from 'react';
import { HomeList } from './HomeList';

/** Finds a home by name, number or type, and opens a screen for it. */
export function HomePicker({ action }: Pick<HomeListProps, 'action'>) {
  const url = useUrlState();
  const [search, setSearch] = useState('');
  const type = url.search.get('type') ?? '';
  const types = useQuery(lookupsQuery).data?.providerTypes ?? [];
  return (
    <>
      <Grid role="search">
        <SearchInput label={t('Name or number')} onSearch={setSearch} />
        <SelectInput
          label={t('Provider type')}
          value={type}
          options={[
            { value: '', label: t('All types') },
            ...types.map(({ value }) => ({ value, label: term(value) })),
          ]}
          onChange={({ target }) =>
            url.change({ type: target.value, page: null }, { replace: true })
          }
        />
      </Grid>
      <HomeList
        query={{ search, type }}
        action={action}
        empty={
          search || type ? (
            <Empty title={t('No home matches')}>{t('Try fewer letters, or all types.')}</Empty>
          ) : (
            <Empty title={t('No homes yet')}>
              {t('Homes appear here once staff add or import them.')}
            </Empty>
          )
        }
      />
    </>
  );
}
