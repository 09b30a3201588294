import { leadLabels, leadStatuses, type Lead } from '@hearth/forms-contract';
import { homePaths } from '@hearth/provider-records-contract';
import {
  announce,
  answer,
  api,
  Box,
  Button,
  Card,
  formatMoment,
  Loaded,
  Muted,
  Page,
  Part,
  readNow,
  Rows,
  t,
  Typography,
  useRead,
} from '@hearth/web';
import {
  DocumentView,
  DownloadButton,
  FieldsForm,
  FormButton,
  Sheet,
  useOpenForm,
} from '@hearth/web/records';
import { MakeHome } from './MakeHome';
import { statusOf } from './lead-status';
import { useReferralTitle } from './title';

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
                <Typography dir="auto" sx={{ whiteSpace: 'pre-wrap' }}>
                  {note.text}
                </Typography>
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

export function LeadPage({ id }: { id: string }) {
  const titleOf = useReferralTitle();
  const query = useRead('/api/forms/leads/{id}', { path: { id } });
  const lead = query.data;
  const { form, close } = useOpenForm();
  const actions = lead && (
    <>
      <DownloadButton variant="outlined" url={`/api/forms/leads/${lead.id}/pdf`}>
        {t('PDF')}
      </DownloadButton>
      {lead.homeId ? (
        <Button variant="outlined" href={`${homePaths.checklist}?provider=${lead.homeId}`}>
          {t("Open the home's checklist")}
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
            {statusOf(lead)} {titleOf(lead.kind)} {lead.reference}
          </>
        )
      }
      actions={actions}
    >
      <Loaded query={query}>
        {(loaded) => (
          <>
            <Card>
              <DocumentView document={loaded.document} />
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
