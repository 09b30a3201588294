import {
  formKinds,
  isStaffs,
  REVIEW_FORMS,
  type FiledKind,
  type FormRecord,
} from '@hearth/forms-contract';
import {
  Button,
  Card,
  Inline,
  Loaded,
  Muted,
  Notice,
  onDemand,
  Page,
  Part,
  pathQuery,
  retold,
  t,
  useCan,
  useHomeId,
  useQuery,
  useUrlState,
  withSearch,
} from '@hearth/web';
import {
  DocumentView,
  DownloadButton,
  FormButton,
  PrintButton,
  Sheet,
  useOpenForm,
} from '@hearth/web/records';
import { CustomList } from '../custom-forms/CustomList';
import { OwnDocument } from '../custom-forms/OwnDocument';
import { Standing, useFills, WhoReads } from '../custom-forms/Standing';
import { own } from '../custom-forms/use-offered';
import { formsPath } from '../lists/forms-path';
import { ListPage } from '../lists/lists';
import { AddendumForm, ReviewForm } from './notes';

const Decision = onDemand(async () => (await import('../custom-forms/Decision')).Decision);

interface ViewProps {
  kind: FiledKind;
  /** The PDF starts to download as the page opens. */
  download?: boolean;
}

function One({ kind, id, download }: ViewProps & { id: string }) {
  const path = formsPath(useHomeId(), kind, id);
  const record = useQuery(pathQuery<FormRecord>(path));
  const { completed, built } = record.data ?? {};
  const adds = useFills(built) && completed?.review !== 'replaced' && !completed?.forChecklist;
  const open = built ? ['waiting', 'done', 'returned'] : ['waiting'];
  const reviews = useCan(REVIEW_FORMS) && open.includes(completed?.review ?? '');
  const { form, close } = useOpenForm();
  const { heading, paths } = formKinds[kind];
  const actions = completed && (
    <>
      <DownloadButton variant="outlined" url={`${path}/pdf`} atOnce={download}>
        {t('PDF')}
      </DownloadButton>
      <PrintButton />
      {adds && (
        <FormButton opens="addendum" variant="outlined">
          {t('Add an addendum')}
        </FormButton>
      )}
      {completed.amended && (
        <DownloadButton url={`${path}/pdf?original=true`}>{t('As submitted')}</DownloadButton>
      )}
    </>
  );
  return (
    <Page
      title={[built ? own(built.definition.title) : t(heading), completed?.reference]
        .filter(Boolean)
        .join(' ')}
      lead={completed && retold(completed.document.subtitle ?? '', completed.document.phrases)}
      actions={actions}
    >
      <Loaded query={record}>
        {() =>
          completed ? (
            <>
              {completed.flag && (
                <Notice tone="waiting">{retold(completed.flag, completed.document.phrases)}</Notice>
              )}
              {adds && isStaffs({ built }) && <WhoReads staffOnly={completed.staffOnly} />}
              {built && <Standing {...{ built, completed }} />}
              {built ? (
                <OwnDocument completed={completed} pictures={`${path}/pictures`} />
              ) : (
                <Card paper>
                  <DocumentView document={completed.document} pictures={`${path}/pictures`} />
                </Card>
              )}
              <Inline sx={{ '&:empty': { display: 'none' } }}>
                {completed.files?.map((file) => (
                  <DownloadButton
                    key={file.id}
                    variant="outlined"
                    url={`${path}/pictures/${file.id}`}
                  >
                    {file.name}
                  </DownloadButton>
                ))}
              </Inline>
              {reviews && (
                <Card>
                  <Part title={t('Review')}>
                    {completed.ownEntry ? (
                      <Muted>
                        {t('You entered this form, so another staff member must review it.')}
                      </Muted>
                    ) : built ? (
                      <Decision {...{ path, built, completed }} />
                    ) : (
                      <ReviewForm path={path} notes={completed.notes} />
                    )}
                  </Part>
                </Card>
              )}
              {adds && form === 'addendum' && (
                <Sheet title={t('Add an addendum')} onClose={close}>
                  <AddendumForm
                    {...{ path, kind }}
                    reviewed={completed.review === 'done'}
                    onSent={close}
                  />
                </Sheet>
              )}
            </>
          ) : (
            <Notice
              tone="waiting"
              action={
                adds && (
                  <Button href={withSearch(paths.edit, { form: built?.designId ?? null, id })}>
                    {t('Edit')}
                  </Button>
                )
              }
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

export function CustomView() {
  const id = useUrlState().search.get('id');
  return id ? <One key={id} kind="custom-forms" id={id} /> : <CustomList />;
}
