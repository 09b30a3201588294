import {
  Button,
  Empty,
  formatMoment,
  Page,
  Status,
  t,
  Unseen,
  useCaller,
  useList,
  useUrlState,
} from '@hearth/web';
import { Grid, PagedTable, SearchInput } from '@hearth/web/records';
import { useState } from 'react';
import { designPath, Standing } from './designs';
import { NewDesign } from './NewDesign';
import { unsavedOf } from './use-keeper';
import { aboutLabels, fillerLabels, nameOf } from './words';

export function DesignList() {
  const userId = useCaller().id;
  const [search, setSearch] = useState('');
  const [adding, setAdding] = useState(false);
  const { page } = useUrlState();
  return (
    <Page
      title={t('Form builder')}
      lead={t('Build your own forms for families and staff to fill in.')}
      actions={
        <Button variant="contained" onClick={() => setAdding(true)}>
          {t('New form')}
        </Button>
      }
    >
      <Grid role="search" sx={{ maxWidth: '24rem' }}>
        <SearchInput label={t('Search')} onSearch={setSearch} />
      </Grid>
      <PagedTable
        query={useList('/api/forms/designs', { query: { search, page } })}
        label={t('Forms')}
        columns={[
          { label: t('Form'), cell: nameOf },
          { label: t('About'), cell: ({ about }) => t(aboutLabels[about]) },
          { label: t('Filled in by'), cell: ({ filledBy }) => t(fillerLabels[filledBy]) },
          {
            label: t('Status'),
            cell: (design) => (
              <>
                <Standing {...design} />{' '}
                {unsavedOf(userId, design.id).read() && (
                  <Status tone="overdue">{t('Not saved yet')}</Status>
                )}
              </>
            ),
          },
          { label: t('Changed'), cell: ({ savedAt }) => formatMoment(savedAt) },
        ]}
        actions={(design) => (
          <Button href={designPath(design.id)}>
            {t('Open')}
            <Unseen> {nameOf(design)}</Unseen>
          </Button>
        )}
        empty={
          <Empty title={t('No form matches')}>{t('Use the button above to add something.')}</Empty>
        }
      />
      {adding && <NewDesign onClose={() => setAdding(false)} />}
    </Page>
  );
}
