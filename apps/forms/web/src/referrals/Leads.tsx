import { formPaths, leadLabels, leadStatuses } from '@hearth/forms-contract';
import {
  Button,
  Empty,
  formatMoment,
  Loaded,
  Page,
  SelectInput,
  t,
  term,
  Unseen,
  useList,
  useRead,
  useUrlState,
} from '@hearth/web';
import { DataTable, Grid, PagedTable, SearchInput, TabBar } from '@hearth/web/records';
import { useState } from 'react';
import { LeadPage } from './LeadPage';
import { statusOf } from './lead-status';
import { useReferralTitle } from './title';

function List() {
  const titleOf = useReferralTitle();
  const [search, setSearch] = useState('');
  const { oneOf, page, change } = useUrlState();
  const status = oneOf('status', leadStatuses);
  return (
    <>
      <Grid role="search">
        <SearchInput label={t('Name or reference')} onSearch={setSearch} />
        <SelectInput
          label={t('Status')}
          value={status ?? ''}
          options={[
            { value: '', label: t('All') },
            ...leadStatuses.map((value) => ({ value, label: t(leadLabels[value]) })),
          ]}
          onChange={({ target }) => change({ status: target.value, page: null }, { replace: true })}
        />
      </Grid>
      <PagedTable
        query={useList('/api/forms/leads', { query: { status, search, page } })}
        label={t('Leads')}
        columns={[
          { label: t('Name'), cell: ({ name }) => name },
          {
            label: t('Form'),
            cell: ({ kind, reference }) => `${titleOf(kind)} ${reference}`,
          },
          { label: t('Source'), cell: ({ sources }) => sources.map(term).join(', ') },
          { label: t('Received'), cell: ({ createdAt }) => formatMoment(createdAt) },
          { label: t('Status'), cell: statusOf },
        ]}
        actions={({ id, name }) => (
          <Button href={`${formPaths.leads}?id=${id}`}>
            {t('Open')}
            <Unseen> {name}</Unseen>
          </Button>
        )}
        empty={
          <Empty title={t('No lead matches')}>
            {t('Referrals and inquiries appear here as they come in.')}
          </Empty>
        }
      />
    </>
  );
}

const Sources = () => (
  <Loaded query={useRead('/api/forms/lead-sources')}>
    {({ items }) =>
      items.length === 0 ? (
        <Empty title={t('No leads yet')}>{t('Their sources will be counted here.')}</Empty>
      ) : (
        <DataTable
          label={t('Sources')}
          items={items}
          columns={[
            { label: t('Source'), cell: ({ id }) => t(id) },
            { label: t('Leads'), cell: ({ leads }) => leads },
            { label: t('Became a home'), cell: ({ homes }) => homes },
          ]}
        />
      )
    }
  </Loaded>
);

export function Leads() {
  const { search, oneOf } = useUrlState();
  const [id, tab] = [search.get('id'), oneOf('tab', ['sources']) ?? 'leads'];
  if (id) return <LeadPage id={id} />;
  return (
    <Page title={t('Leads')}>
      <TabBar
        label={t('Leads')}
        tabs={[
          { name: 'leads', label: t('Leads') },
          { name: 'sources', label: t('Sources') },
        ]}
        current={tab}
      >
        {tab === 'leads' ? <List /> : <Sources />}
      </TabBar>
    </Page>
  );
}
