import {
  BROWSE_HOMES,
  EDIT_RECORDS,
  MANAGE_AGENCY,
  todoKindNames,
  todoKinds,
  type MergedTodos,
  type Todo,
  type TodoKind,
} from '@hearth/contracts';
import {
  Box,
  Button,
  countTodos,
  dateFormat,
  Empty,
  keepPreviousData,
  Loaded,
  Muted,
  Page,
  say,
  Stack,
  Status,
  t,
  Unseen,
  useCaller,
  useCan,
  useQuery,
  useUrlState,
  withSearch,
  workQueueQuery,
} from '@hearth/web';
import { urgency } from '@hearth/web/lists';
import {
  Chooser,
  DataTable,
  Pager,
  TabBar,
  TodoRows,
  Unavailable,
  usePhone,
  type TableColumn,
} from '@hearth/web/records';
import { Ahead } from './Ahead';
import { FirstSteps } from './FirstSteps';
import { ScopeButtons, useScope } from './scope';

const PAGE_SIZE = 25;

const twoColumns = {
  display: 'grid',
  gap: 2.5,
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 17rem' },
  alignItems: 'start',
};

const columns = (): TableColumn<Todo>[] => [
  {
    label: t('When'),
    cell: (todo) => <Status tone={urgency(todo).tone}>{urgency(todo).text}</Status>,
  },
  {
    label: t('What'),
    cell: ({ title, detail }) => (
      <>
        {say(title)}
        <Muted sx={{ fontWeight: 400, overflowWrap: 'anywhere' }}>{say(detail)}</Muted>
      </>
    ),
    heading: true,
  },
  { label: t('Home'), cell: ({ providerName }) => providerName },
];

const openButton = ({ link, providerId, providerName, title }: Todo) => (
  <Button href={withSearch(link, { provider: providerId })}>
    {t('Open')}
    <Unseen>
      {' '}
      {say(title)}, {providerName}
    </Unseen>
  </Button>
);

function Queue({
  todos,
  kind,
  emptyHint,
}: {
  todos: MergedTodos;
  kind?: TodoKind;
  emptyHint: string;
}) {
  const { items, counts, more, unavailable } = todos;
  const [phone, { change }] = [usePhone(), useUrlState()];
  const total = countTodos(todos);
  const ahead = useCan(EDIT_RECORDS) && !kind;
  const tabs = [
    { name: 'all', label: `${t('All')} ${total}` },
    ...todoKindNames
      .filter((name) => counts[name] || more.includes(name) || name === kind)
      .map((name) => ({ name, label: `${t(todoKinds[name])} ${countTodos(todos, name)}` })),
  ];
  const list = (
    <Box sx={ahead ? twoColumns : undefined}>
      <Stack spacing={2} useFlexGap>
        {' '}
        <Unavailable list={todos} />
        {items.length > 0 &&
          (phone ? (
            <TodoRows todos={items} namesHome />
          ) : (
            <DataTable
              label={t('Work queue')}
              columns={columns()}
              items={items}
              actions={openButton}
            />
          ))}
        {items.length + unavailable.length === 0 && (
          <Empty title={t('Nothing is waiting')}>{emptyHint}</Empty>
        )}
        {kind && (
          <Pager total={counts[kind] ?? 0} more={more.includes(kind)} pageSize={PAGE_SIZE} />
        )}
        {!kind && total !== String(items.length) && (
          <Muted>{t('These are the most urgent. Choose a tab to see all of its kind.')}</Muted>
        )}
      </Stack>
      {ahead && <Ahead />}
    </Box>
  );
  if (!phone)
    return (
      <TabBar label={t('Kinds of work')} tabs={tabs} current={kind ?? 'all'}>
        {list}
      </TabBar>
    );
  return (
    <>
      <Chooser
        label={t('Kinds of work')}
        value={kind ?? 'all'}
        options={tabs.map(({ name, label }) => ({ value: name, label }))}
        onChoose={(tab) => change({ tab, page: null })}
      />
      {list}
    </>
  );
}

export function WorkQueue() {
  const { oneOf, page } = useUrlState();
  const browses = useCan(BROWSE_HOMES);
  const manages = useCan(MANAGE_AGENCY);
  const scope = useScope();
  const { agencyZone } = useCaller();
  const kind = oneOf('tab', todoKindNames);
  const queue = useQuery({
    ...workQueueQuery({ scope, kind, page }),
    placeholderData: keepPreviousData,
  });
  const emptyHint =
    browses && scope === 'mine'
      ? t(
          "Work for the homes whose worker you are appears here. Choose All homes to see the whole agency's.",
        )
      : t('Work that needs someone in your role will appear here.');
  return (
    <Page
      title={t('My day')}
      lead={dateFormat({ dateStyle: 'full', timeZone: agencyZone }).format()}
      actions={browses && <ScopeButtons />}
    >
      {manages && <FirstSteps />}
      <Loaded query={queue}>{(todos) => <Queue {...{ todos, kind, emptyHint }} />}</Loaded>
    </Page>
  );
}
