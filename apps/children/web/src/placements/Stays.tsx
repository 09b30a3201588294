import { childPaths, placements, respites, type Stay } from '@hearth/children-contract';
import { EDIT_RECORDS, type Page, type Section } from '@hearth/contracts';
import {
  Button,
  Day,
  Empty,
  formatDay,
  Muted,
  onDemand,
  pathQuery,
  Status,
  t,
  term,
  tones,
  useCan,
  useQuery,
  useUrlState,
} from '@hearth/web';
import {
  FormButton,
  OpenRequests,
  PagedTable,
  RequestSheet,
  Sheet,
  UpdateButton,
  useAsks,
  useOpenForm,
  useOwner,
  type TableColumn,
} from '@hearth/web/records';
import { ChildPage } from '../child/ChildPage';
import { useChildPath } from '../child/current-children';
import { Phrases } from './Phrases';
import { StayActions } from './StayActions';
import { StayForm } from './StayForm';

const EndingForm = onDemand(async () => (await import('./EndingForm')).EndingForm);

const states = {
  booked: { label: 'Booked', tone: 'neutral' },
  current: { label: 'Current', tone: 'done' },
  canceled: { label: 'Canceled', tone: 'past' },
  mistaken: { label: 'Entered by mistake', tone: 'past' },
} as const;

const columnsOf = (section: Section): TableColumn<Stay>[] => [
  {
    label: t('Place'),
    cell: ({ place, state, overrideReason, warnings }) => (
      <>
        {/* Of another family's home, a family is told only the type. */}
        {term(place)}{' '}
        {state !== 'ended' && <Status tone={states[state].tone}>{t(states[state].label)}</Status>}
        {overrideReason && (
          <Muted>{t('Placed despite warnings: {{overrideReason}}', { overrideReason })}</Muted>
        )}
        {warnings.length > 0 && <Phrases phrases={warnings} color={tones.waiting.color} />}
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
  const list = pathQuery<Page<Stay>>(`${useChildPath()}/${section.name}`, {
    page: useUrlState().page,
    mistaken: true,
  });
  const stays = useQuery(list);
  const edits = useCan(EDIT_RECORDS);
  const { form, rowId, close } = useOpenForm();
  const stay = stays.data?.items.find(({ id }) => id === rowId);
  const Form = form === 'end' ? EndingForm : StayForm;
  const about = (one: Stay) => `${term(one.place)}, ${formatDay(one.beginDate)}`;
  return (
    <>
      <PagedTable
        query={stays}
        label={t(section.title)}
        columns={columnsOf(section)}
        actions={(one) => (
          <>
            {edits && <StayActions stay={one} about={about(one)} />}
            {one.state !== 'mistaken' && (
              <UpdateButton service="children" row={one} about={about(one)} />
            )}
          </>
        )}
        empty={
          <Empty title={t('Nothing here yet')}>{t('Stays appear here as staff enter them.')}</Empty>
        }
      />
      <OpenRequests section={section} />
      {(stay || !rowId) && (
        <RequestSheet topic={section} about={{ row: stay && { ...stay, warnings: null } }} />
      )}
      {edits && stay && (form === 'edit' || form === 'end') && (
        <Sheet title={about(stay)} onClose={close}>
          <Form
            stay={stay}
            reread={async () =>
              (await list.queryFn()).items.find(({ id }) => id === stay.id) ?? stay
            }
            onClose={close}
          />
        </Sheet>
      )}
    </>
  );
}

function Actions({ kind }: { kind: Stay['kind'] }) {
  const [edits, asks, { childId }] = [useCan(EDIT_RECORDS), useAsks(), useOwner()];
  return (
    <>
      {asks && (
        <FormButton opens="addition" variant={edits ? 'outlined' : 'contained'}>
          {t('Request addition')}
        </FormButton>
      )}
      {edits && (
        <Button variant="contained" href={`${childPaths.placeChild}?child=${childId}&kind=${kind}`}>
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
