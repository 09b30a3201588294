import {
  BROWSE_HOMES,
  todoKindNames,
  todoKinds,
  type MergedTodos,
  type Todo,
  type TodoKind,
} from '@hearth/contracts';
import {
  Button,
  countTodos,
  Empty,
  keepPreviousData,
  Loaded,
  Muted,
  Page,
  say,
  Status,
  t,
  Unseen,
  useCan,
  useQuery,
  useUrlState,
  withSearch,
  workQueueQuery,
} from '@hearth/web';
import { urgency } from '@hearth/web/lists';
import { DataTable, Pager, TabBar, Unavailable, type TableColumn } from '@hearth/web/records';
import { ScopeButtons, useScope } from './scope';

const PAGE_SIZE = 25;

const columns = (): TableColumn<Todo>[] => [
  {
    label: t('When'),
    cell: (todo) => <Status tone={urgency(todo).tone}>{urgency(todo).text}</Status>,
  },
  { label: t('What'), cell: ({ title }) => say(title), heading: true },
  { label: t('Home'), cell: ({ providerName }) => providerName },
  { label: t('Detail'), cell: ({ detail }) => say(detail) },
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
  const total = countTodos(todos);
  const tabs = [
    { name: 'all', label: `${t('All')} ${total}` },
    ...todoKindNames
      .filter((name) => name in counts || name === kind)
      .map((name) => ({ name, label: `${t(todoKinds[name])} ${countTodos(todos, name)}` })),
  ];
  return (
    <TabBar label={t('Kinds of work')} tabs={tabs} current={kind ?? 'all'}>
      <Unavailable list={todos} />
      {items.length > 0 && (
        <DataTable label={t('Work queue')} columns={columns()} items={items} actions={openButton} />
      )}
      {items.length + unavailable.length === 0 && (
        <Empty title={t('Nothing is waiting')}>{emptyHint}</Empty>
      )}
      {kind && <Pager total={counts[kind] ?? 0} more={more.includes(kind)} pageSize={PAGE_SIZE} />}
      {!kind && total !== String(items.length) && (
        <Muted>{t('These are the most urgent. Choose a tab to see all of its kind.')}</Muted>
      )}
    </TabBar>
  );
}

export function WorkQueue() {
  const { oneOf, page } = useUrlState();
  const browses = useCan(BROWSE_HOMES);
  const scope = useScope();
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
    <Page title={t('Work queue')} actions={browses && <ScopeButtons />}>
      <Loaded query={queue}>{(todos) => <Queue {...{ todos, kind, emptyHint }} />}</Loaded>
    </Page>
  );
}
