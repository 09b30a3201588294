import { childPaths, previousChildren } from '@hearth/children-contract';
import { ageOn, SEND_REQUESTS } from '@hearth/contracts';
import {
  Button,
  Card,
  Day,
  Empty,
  Loaded,
  Page,
  Part,
  t,
  term,
  Unseen,
  useCan,
  useGoTo,
  useHomeId,
  useList,
  useRead,
  useToday,
  useUrlState,
  type Answer,
} from '@hearth/web';
import {
  ChildContext,
  Facts,
  OpenRequests,
  PagedTable,
  RequestForm,
  type TableColumn,
} from '@hearth/web/records';

const LIST = '/api/children/providers/{providerId}/previous-children';
type Previous = Answer<`${typeof LIST}/{id}`>;

const columns = (today: string): TableColumn<Previous>[] => [
  { label: t('Name'), cell: ({ name }) => name },
  { label: t('Age'), cell: ({ birthDate }) => ageOn(birthDate, today) },
  {
    label: t('In this home'),
    cell: ({ stays }) =>
      stays.map((stay, index) => (
        <div key={index}>
          {t(
            stay.kind === 'Respite'
              ? '{{beginDate, day}} to {{endDate, day}}, respite'
              : '{{beginDate, day}} to {{endDate, day}}',
            stay,
          )}
        </div>
      )),
  },
  { label: t('Date of birth'), cell: ({ birthDate }) => <Day date={birthDate} /> },
  { label: t('Gender'), cell: ({ gender }) => gender && t(gender) },
  { label: t('Race'), cell: ({ race }) => race && term(race) },
  { label: t('Office address'), cell: ({ officeAddress }) => officeAddress },
];

export function PreviousChildren() {
  const list = useList(LIST, {
    path: { providerId: useHomeId() },
    query: { page: useUrlState().page },
  });
  return (
    <Page title={t('Previous children')}>
      <PagedTable
        query={list}
        label={t('Previous children')}
        columns={columns(useToday()).slice(0, 3)}
        actions={({ id, name }) => (
          <Button href={`${childPaths.previousChild}?child=${id}`}>
            {t('View')}
            <Unseen> {name}</Unseen>
          </Button>
        )}
        empty={
          <Empty title={t('No previous children')}>
            {t('When a placement ends, a summary of it stays here.')}
          </Empty>
        }
      />
    </Page>
  );
}

function One({ id, updating }: { id: string; updating: boolean }) {
  const child = useRead(`${LIST}/{id}`, { path: { providerId: useHomeId(), id } });
  const [today, goTo, asks] = [useToday(), useGoTo(), useCan(SEND_REQUESTS)];
  const actions = (
    <>
      <Button variant="outlined" href={previousChildren.path}>
        {t('All previous children')}
      </Button>
      {asks && !updating && (
        <Button variant="contained" href={`${childPaths.previousChildUpdate}?child=${id}`}>
          {t('Request update')}
        </Button>
      )}
    </>
  );
  return (
    <Page title={updating ? t('Update a previous child') : t('Previous child')} actions={actions}>
      <Loaded query={child}>
        {(loaded) => (
          <ChildContext value={id}>
            <Card>
              <Facts
                width="14rem"
                facts={columns(today).map(({ label, cell }) => ({ label, value: cell(loaded) }))}
              />
            </Card>
            {updating && (
              <Card>
                <Part title={t('Request update')}>
                  <RequestForm
                    kind="update"
                    section={previousChildren}
                    onClose={() => goTo(`${childPaths.previousChild}?child=${id}`)}
                  />
                </Part>
              </Card>
            )}
            {!updating && <OpenRequests section={previousChildren} />}
          </ChildContext>
        )}
      </Loaded>
    </Page>
  );
}

/** An old bookmark names no child, and gets the list to pick from. */
function Chosen({ updating }: { updating: boolean }) {
  const id = useUrlState().search.get('child');
  return id ? <One {...{ id, updating }} /> : <PreviousChildren />;
}

export const PreviousChild = () => <Chosen updating={false} />;
export const PreviousChildUpdate = () => <Chosen updating />;
