import { ANSWER_REQUESTS, can, oneOfNamed } from '@hearth/contracts';
import { absenceFields, type TeamMember } from '@hearth/gateway-contract';
import {
  announce,
  answer,
  api,
  Empty,
  Loaded,
  Muted,
  Page,
  readNow,
  Status,
  t,
  useList,
  useRead,
  useToday,
  useUrlState,
} from '@hearth/web';
import {
  ActionButton,
  FieldsForm,
  FormButton,
  PagedTable,
  Sheet,
  useOpenForm,
} from '@hearth/web/records';

const ABSENCE = '/api/team/{id}/absence';

function AbsenceForm({
  member,
  reread,
  onClose,
}: {
  member: TeamMember;
  reread: () => Promise<TeamMember>;
  onClose: () => void;
}) {
  const today = useToday();
  const { id, name, absence } = member;
  const record = (one: TeamMember['absence']) => ({ id, version: 1, ...one });
  return (
    <Sheet title={t('When is {{name}} away?', { name })} onClose={onClose}>
      <Loaded query={useRead('/api/colleagues')}>
        {({ items }) => (
          <FieldsForm
            draftName={`absence ${id}`}
            today={today}
            fields={{
              ...absenceFields,
              coverId: {
                ...oneOfNamed(
                  'Cover',
                  items.filter((one) => one.id !== id && can(one, ANSWER_REQUESTS)),
                ),
                hint: "On those days they reach these homes' children, get the work queue and the mail, and are named to the families.",
              },
            }}
            initial={{ firstDay: today }}
            editing={
              absence
                ? { record: record(absence), reread: async () => record((await reread()).absence) }
                : undefined
            }
            submitLabel={t('Save')}
            send={({ values, version }) =>
              answer(
                api.PUT(ABSENCE, {
                  params: { path: { id } },
                  body: { ...values, version: absence ? version : undefined },
                }),
              )
            }
            onSent={() => {
              announce(t('Changes saved'));
              onClose();
            }}
            onClose={onClose}
          />
        )}
      </Loaded>
    </Sheet>
  );
}

function Standing({ member: { locked, absence, uncovered, covering } }: { member: TeamMember }) {
  const today = useToday();
  const away = absence && absence.firstDay <= today;
  return (
    <>
      {locked && <Status tone="overdue">{t('Locked', { context: 'person' })}</Status>}
      {!locked && (
        <Status tone={away ? 'waiting' : 'done'}>{away ? t('Away') : t('At work')}</Status>
      )}{' '}
      {uncovered && <Status tone="overdue">{t('Needs another cover')}</Status>}
      {absence && (
        <Muted>
          {t('Away {{firstDay, day}} to {{lastDay, day}}. Cover: {{name}}', {
            firstDay: absence.firstDay,
            lastDay: absence.lastDay,
            name: absence.coverName,
          })}
        </Muted>
      )}
      {covering.length > 0 && (
        <Muted>{t('Covers {{names}}', { names: covering.join(', ') })}</Muted>
      )}
    </>
  );
}

function Actions({ member: { id, name, absence } }: { member: TeamMember }) {
  const today = useToday();
  if (!absence)
    return (
      <FormButton opens="away" rowId={id} about={name}>
        {t('Set away')}
      </FormButton>
    );
  return (
    <>
      <FormButton opens="away" rowId={id} about={name}>
        {t('Edit')}
      </FormButton>
      <ActionButton
        label={absence.firstDay <= today ? t('Back at work') : t('Call off')}
        about={name}
        ask={{
          title: t('End this absence?'),
          text: t('{{cover}} no longer covers the homes of {{name}}.', {
            cover: absence.coverName,
            name,
          }),
        }}
        act={() => answer(api.DELETE(ABSENCE, { params: { path: { id } } }))}
        done={t('Changes saved')}
      />
    </>
  );
}

export function Team() {
  const params = { query: { page: useUrlState().page } };
  const team = useList('/api/team', params);
  const { form, rowId, close } = useOpenForm();
  const isChosen = ({ id }: TeamMember) => id === rowId;
  const member = team.data?.items.find(isChosen);
  return (
    <Page
      title={t('Team and cover')}
      lead={t('While a worker is away, their cover answers their families.')}
    >
      <PagedTable
        query={team}
        label={t('Workers')}
        columns={[
          { label: t('Worker'), cell: ({ name }) => name },
          { label: t('Homes'), cell: ({ homes }) => homes },
          { label: t('Status'), cell: (one) => <Standing member={one} /> },
        ]}
        actions={(one) => <Actions member={one} />}
        empty={
          <Empty title={t('Nothing here yet')}>
            {t('Workers appear here once homes have them.')}
          </Empty>
        }
      />
      {form === 'away' && member && (
        <AbsenceForm
          member={member}
          reread={async () => (await readNow('/api/team', params)).items.find(isChosen) ?? member}
          onClose={close}
        />
      )}
    </Page>
  );
}
