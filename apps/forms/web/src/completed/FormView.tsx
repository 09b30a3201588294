import { formKinds, MAX_NARRATIVE, type FiledKind, type FormRecord } from '@hearth/contracts';
import {
  announce,
  answer,
  Button,
  call,
  Card,
  Loaded,
  Notice,
  Page,
  Part,
  pathQuery,
  t,
  useCan,
  useHomeId,
  useQuery,
  useUrlState,
  withDatesRead,
} from '@hearth/web';
import {
  DocumentView,
  DownloadButton,
  FieldsForm,
  FormButton,
  formsPath,
  PrintButton,
  Sheet,
  useOpenForm,
} from '@hearth/web/records';
import { ListPage } from '../lists/lists';

const notes = {
  addenda: {
    label: 'Addendum',
    hint: 'It is dated and signed with your name. The form itself never changes.',
    submit: 'Add',
    done: 'Addendum added',
  },
  review: {
    label: 'Review note',
    hint: 'The family can read it.',
    submit: 'Close as reviewed',
    done: 'Reviewed and closed',
  },
};

function NoteForm({
  path,
  kind,
  onSent,
}: {
  path: string;
  kind: keyof typeof notes;
  onSent?: () => void;
}) {
  const { label, hint, submit, done } = notes[kind];
  return (
    <FieldsForm
      renews
      draftName={`${path} ${kind}`}
      fields={{
        text: { kind: 'text', label, hint, required: true, multiline: true, max: MAX_NARRATIVE },
      }}
      submitLabel={t(submit)}
      send={({ id, values }) =>
        answer(call('post', `${path}/${kind}`, { body: { id, ...values } }))
      }
      onSent={() => {
        announce(t(done));
        onSent?.();
      }}
    />
  );
}

interface ViewProps {
  kind: FiledKind;
  /** The PDF starts to download as the page opens. */
  download?: boolean;
}

function One({ kind, id, download }: ViewProps & { id: string }) {
  const path = formsPath(useHomeId(), kind, id);
  const record = useQuery(pathQuery<FormRecord>(path));
  const completed = record.data?.completed;
  const [adds, reviews] = [useCan('requests:send'), useCan('forms:review')];
  const { form, close } = useOpenForm();
  const { heading, paths } = formKinds[kind];
  const actions = completed && (
    <>
      <DownloadButton
        variant="outlined"
        url={`${path}/pdf`}
        name={`${completed.reference}.pdf`}
        atOnce={download}
      >
        {t('PDF')}
      </DownloadButton>
      <PrintButton />
      {adds && (
        <FormButton opens="addendum" variant="outlined">
          {t('Add an addendum')}
        </FormButton>
      )}
      {completed.amended && (
        <DownloadButton
          url={`${path}/pdf?original=true`}
          name={`${completed.reference} as submitted.pdf`}
        >
          {t('As submitted')}
        </DownloadButton>
      )}
    </>
  );
  return (
    <Page
      title={[t(heading), completed?.reference].filter(Boolean).join(' ')}
      lead={completed && withDatesRead(completed.document.subtitle ?? '')}
      actions={actions}
    >
      <Loaded query={record}>
        {() =>
          completed ? (
            <>
              {completed.flag && <Notice tone="waiting">{t(completed.flag)}</Notice>}
              <Card>
                <DocumentView blocks={completed.document.blocks} pictures={`${path}/pictures`} />
              </Card>
              {reviews && completed.review === 'waiting' && (
                <Card>
                  <Part title={t('Review')}>
                    <NoteForm path={path} kind="review" />
                  </Part>
                </Card>
              )}
              {adds && form === 'addendum' && (
                <Sheet title={t('Add an addendum')} onClose={close}>
                  <NoteForm path={path} kind="addenda" onSent={close} />
                </Sheet>
              )}
            </>
          ) : (
            <Notice
              tone="waiting"
              action={adds && <Button href={`${paths.edit}?id=${id}`}>{t('Edit')}</Button>}
            >
              {t('This is still a draft.')}
            </Notice>
          )
        }
      </Loaded>
    </Page>
  );
}

/** An old bookmark names no form, and gets the list to pick from. */
function FormView(props: ViewProps) {
  const id = useUrlState().search.get('id');
  return id ? <One key={id} {...props} id={id} /> : <ListPage kind={props.kind} />;
}

export const IncidentView = () => <FormView kind="incidents" />;
export const IncidentDownload = () => <FormView kind="incidents" download />;
export const AssessmentView = () => <FormView kind="assessments" />;
export const AssessmentDownload = () => <FormView kind="assessments" download />;
export const LogView = () => <FormView kind="daily-logs" />;
export const LogDownload = () => <FormView kind="daily-logs" download />;
