import {
  leadLabels,
  leadStatuses,
  referralForms,
  type Lead,
  type LeadStatus,
} from '@hearth/contracts';
import {
  announce,
  answer,
  api,
  Box,
  Button,
  Card,
  Empty,
  formatMoment,
  Loaded,
  Muted,
  Page,
  Part,
  readNow,
  Rows,
  SelectInput,
  Status,
  t,
  Typography,
  Unseen,
  useList,
  useRead,
  useUrlState,
  type Tone,
} from '@hearth/web';
import {
  DocumentView,
  DataTable,
  DownloadButton,
  FieldsForm,
  FormButton,
  Grid,
  PagedTable,
  SearchInput,
  Sheet,
  TabBar,
  useOpenForm,
} from '@hearth/web/records';
import { useState } from 'react';
import { MakeHome } from './MakeHome';

const tones: Partial<Record<LeadStatus, Tone>> = {
  new: 'waiting',
  'became-a-home': 'done',
  closed: 'past',
};
const statusOf = ({ status }: { status: LeadStatus }) => (
  <Status tone={tones[status] ?? 'neutral'}>{t(leadLabels[status])}</Status>
);

function Notes({ lead }: { lead: Lead }) {
  const params = { path: { id: lead.id } };
  const options = leadStatuses.filter(
    (status) => (status === 'became-a-home') === Boolean(lead.homeId),
  );
  return (
    <Part title={t('Notes')}>
      {lead.notes.length > 0 && (
        <Card flush>
          <Rows>
            {lead.notes.map((note) => (
              <Box component="li" key={note.id} sx={{ p: 2 }}>
                <Muted>
                  {statusOf(note)} {note.authorName}, {formatMoment(note.createdAt)}
                </Muted>
                <Typography sx={{ whiteSpace: 'pre-wrap' }}>{note.text}</Typography>
              </Box>
            ))}
          </Rows>
        </Card>
      )}
      <Card>
        <FieldsForm
          key={lead.notes.length}
          draftName={`lead ${lead.id}`}
          fields={{
            status: {
              kind: 'choice',
              label: 'Status',
              required: true,
              radios: true,
              options,
              labels: leadLabels,
            },
            text: { kind: 'text', label: 'Note', multiline: true, max: 4000 },
          }}
          editing={{ record: lead, reread: () => readNow('/api/forms/leads/{id}', params) }}
          submitLabel={t('Save')}
          send={({ id, version, values }) =>
            answer(
              api.POST('/api/forms/leads/{id}/notes', {
                params,
                body: { ...values, id, version, homeId: lead.homeId ?? undefined },
              }),
            )
          }
          onSent={() => announce(t('Changes saved'))}
        />
      </Card>
    </Part>
  );
}

function One({ id }: { id: string }) {
  const query = useRead('/api/forms/leads/{id}', { path: { id } });
  const lead = query.data;
  const { form, close } = useOpenForm();
  const actions = lead && (
    <>
      <DownloadButton
        variant="outlined"
        url={`/api/forms/leads/${lead.id}/pdf`}
        name={`${lead.reference}.pdf`}
      >
        {t('PDF')}
      </DownloadButton>
      {lead.homeId ? (
        <Button variant="outlined" href={`/myprofile?provider=${lead.homeId}`}>
          {t('Open the home')}
        </Button>
      ) : (
        <FormButton opens="home" variant="outlined">
          {t('Make a home')}
        </FormButton>
      )}
    </>
  );
  return (
    <Page
      title={t('Lead')}
      heading={lead?.name}
      lead={
        lead && (
          <>
            {statusOf(lead)} {lead.document.title}
          </>
        )
      }
      actions={actions}
    >
      <Loaded query={query}>
        {(loaded) => (
          <>
            <Card>
              <DocumentView blocks={loaded.document.blocks} />
            </Card>
            <Notes lead={loaded} />
            {form === 'home' && (
              <Sheet title={t('Make a home')} onClose={close}>
                <MakeHome lead={loaded} onClose={close} />
              </Sheet>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function List() {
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
            cell: ({ kind, reference }) => `${t(referralForms[kind].title)} ${reference}`,
          },
          { label: t('Source'), cell: ({ sources }) => sources.join(', ') },
          { label: t('Received'), cell: ({ createdAt }) => formatMoment(createdAt) },
          { label: t('Status'), cell: statusOf },
        ]}
        actions={({ id, name }) => (
          <Button href={`/leads?id=${id}`}>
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
  if (id) return <One id={id} />;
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
