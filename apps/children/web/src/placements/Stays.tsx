import {
  correctionFields,
  endingFields,
  placements,
  respites,
  type Page,
  type Section,
  type Stay,
} from '@hearth/contracts';
import {
  announce,
  answer,
  api,
  Button,
  call,
  Day,
  Empty,
  formatDay,
  Muted,
  Status,
  t,
  term,
  useCan,
  useQuery,
  useToday,
  useUrlState,
} from '@hearth/web';
import {
  FieldsForm,
  FormButton,
  OpenRequests,
  PagedTable,
  RequestForm,
  Sheet,
  UpdateButton,
  useAsks,
  useOpenForm,
  useOwner,
  type TableColumn,
} from '@hearth/web/records';
import { ChildPage } from '../child/ChildPage';
import { useChildPath } from '../child/current-children';

const respiteFields = {
  ...correctionFields,
  endDate: { ...endingFields.endDate, label: 'Last day' },
} as const;

function StaffForm({
  stay,
  ending,
  reread,
  onClose,
}: {
  stay: Stay;
  ending: boolean;
  reread: () => Promise<Stay>;
  onClose: () => void;
}) {
  const params = { path: { childId: useOwner().childId ?? '', id: stay.id } };
  const today = useToday();
  const path = '/api/children/children/{childId}/placements/{id}';
  const ended = (one: Stay) => ({ ...one, endDate: one.ended ? one.endDate : today });
  const shared = {
    draftName: `${ending} ${stay.id}`,
    onClose,
    onSent() {
      announce(ending ? t('The placement has ended') : t('Changes saved'));
      onClose();
    },
  };
  if (!ending) {
    return (
      <FieldsForm
        {...shared}
        fields={stay.kind === 'Respite' && !stay.ended ? respiteFields : correctionFields}
        editing={{ record: stay, reread }}
        submitLabel={t('Save')}
        send={({ values, version }) =>
          answer(api.PUT(path, { params, body: { ...values, version } }))
        }
      />
    );
  }
  return (
    <>
      {!stay.ended && (
        <Muted>
          {t("From the moment you save, {{place}} can no longer open this child's records.", {
            place: stay.place,
          })}{' '}
          {stay.beginDate > today
            ? t('It has not begun, so this cancels it.')
            : stay.kind === 'Primary' && t('Respites that have not begun are canceled.')}
        </Muted>
      )}
      <FieldsForm
        {...shared}
        fields={endingFields}
        editing={{ record: ended(stay), reread: () => reread().then(ended) }}
        submitLabel={stay.ended ? t('Save') : t('End placement')}
        send={({ values, version }) =>
          answer(api.POST(`${path}/end`, { params, body: { ...values, version } }))
        }
      />
    </>
  );
}

const columnsOf = (section: Section): TableColumn<Stay>[] => [
  {
    label: t('Place'),
    cell: ({ place, ended, overrideReason }) => (
      <>
        {/* Of another family's home, a family is told only the type. */}
        {term(place)} {!ended && <Status tone="done">{t('Current')}</Status>}
        {overrideReason && (
          <Muted>{t('Placed despite warnings: {{overrideReason}}', { overrideReason })}</Muted>
        )}
      </>
    ),
  },
  { label: t('Begin date'), cell: ({ beginDate }) => <Day date={beginDate} /> },
  { label: t('End date'), cell: ({ endDate }) => endDate && <Day date={endDate} /> },
  { label: t('Level of care'), cell: ({ levelOfCare }) => levelOfCare && term(levelOfCare) },
  ...(section === respites
    ? []
    : [
        { label: t('Reason for move'), cell: ({ reasonForMove }: Stay) => reasonForMove },
        { label: t('Behaviors'), cell: ({ behaviors }: Stay) => behaviors },
      ]),
];

function StayList({ section }: { section: Section }) {
  const path = `${useChildPath()}/${section.name}`;
  const query = { page: useUrlState().page };
  const read = () => answer(call<Page<Stay>>('get', path, { params: { query } }));
  const stays = useQuery({ queryKey: [path, query], queryFn: read });
  const [edits, asks] = [useCan('records:edit'), useAsks()];
  const { form, rowId, close } = useOpenForm();
  const stay = stays.data?.items.find(({ id }) => id === rowId);
  const about = (one: Stay) => `${term(one.place)}, ${formatDay(one.beginDate)}`;
  return (
    <>
      <PagedTable
        query={stays}
        label={t(section.title)}
        columns={columnsOf(section)}
        actions={(one) => (
          <>
            {edits && (
              <FormButton opens="edit" rowId={one.id} about={about(one)}>
                {t('Edit')}
              </FormButton>
            )}
            {edits && (
              <FormButton opens="end" rowId={one.id} about={about(one)}>
                {one.ended ? t('Change the end') : t('End')}
              </FormButton>
            )}
            <UpdateButton service="children" row={one} about={about(one)} />
          </>
        )}
        empty={
          <Empty title={t('Nothing here yet')}>{t('Stays appear here as staff enter them.')}</Empty>
        }
      />
      <OpenRequests section={section} />
      {asks && ((form === 'update' && stay) || form === 'addition') && (
        <Sheet
          title={form === 'update' ? t('Request update') : t('Request addition')}
          onClose={close}
        >
          <RequestForm
            kind={form}
            service="children"
            section={section}
            row={stay}
            onClose={close}
          />
        </Sheet>
      )}
      {edits && stay && (form === 'edit' || form === 'end') && (
        <Sheet title={about(stay)} onClose={close}>
          <StaffForm
            stay={stay}
            ending={form === 'end'}
            reread={async () => (await read()).items.find(({ id }) => id === stay.id) ?? stay}
            onClose={close}
          />
        </Sheet>
      )}
    </>
  );
}

function Actions({ kind }: { kind: Stay['kind'] }) {
  const [edits, asks, { childId }] = [useCan('records:edit'), useAsks(), useOwner()];
  return (
    <>
      {asks && (
        <FormButton opens="addition" variant={edits ? 'outlined' : 'contained'}>
          {t('Request addition')}
        </FormButton>
      )}
      {edits && (
        <Button variant="contained" href={`/children/place?child=${childId}&kind=${kind}`}>
          {kind === 'Respite' ? t('Arrange respite') : t('Add placement')}
        </Button>
      )}
    </>
  );
}

export const PlacementHistory = () => (
  <ChildPage path={placements.path} actions={<Actions kind="Primary" />}>
    <StayList section={placements} />
  </ChildPage>
);
export const Respites = () => (
  <ChildPage path={respites.path} actions={<Actions kind="Respite" />}>
    <StayList section={respites} />
  </ChildPage>
);
