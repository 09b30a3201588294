import {
  Box,
  Button,
  Empty,
  lookupsQuery,
  nextPath,
  Page,
  SelectInput,
  t,
  TextInput,
  useCan,
  useQuery,
  useUrlState,
} from '@hearth/web';
import { HomeList } from '@hearth/web/records';
import { useState } from 'react';

export function SetProviderPage() {
  const url = useUrlState();
  const [search, setSearch] = useState('');
  const type = url.search.get('type') ?? '';
  const types = useQuery(lookupsQuery).data?.providerTypes ?? [];
  const add = useCan('records:edit') && (
    <Button variant="outlined" href="/myhomes?form=add">
      {t('Add home')}
    </Button>
  );
  return (
    <Page title={t('Set provider')} lead={t('Choose the home to work on.')} actions={add}>
      <Box role="search" sx={{ display: 'grid', gap: 2, gridTemplateColumns: { sm: '2fr 1fr' } }}>
        <TextInput
          type="search"
          label={t('Name or number')}
          value={search}
          inputProps={{ maxLength: 200 }}
          onChange={({ target }) => {
            setSearch(target.value);
            if (url.page > 1) url.change({ page: null }, { replace: true });
          }}
        />
        <SelectInput
          label={t('Provider type')}
          value={type}
          options={[
            { value: '', label: t('All types') },
            ...types.map(({ value }) => ({ value, label: value })),
          ]}
          onChange={({ target }) =>
            url.change({ type: target.value, page: null }, { replace: true })
          }
        />
      </Box>
      <HomeList
        query={{ search, type }}
        action={{ label: t('Set provider'), path: nextPath(url.search) ?? '/myprofile' }}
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
    </Page>
  );
}
