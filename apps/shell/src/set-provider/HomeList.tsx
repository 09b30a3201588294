import {
  licenseWords,
  type HomeListProps,
  type HomeSummary,
} from '@hearth/provider-records-contract';
import {
  Button,
  PhoneLink,
  Status,
  t,
  term,
  Unseen,
  useList,
  useUrlState,
  withSearch,
} from '@hearth/web';
import { PagedTable, type TableColumn } from '@hearth/web/records';

const columns = (): TableColumn<HomeSummary>[] => [
  {
    label: t('Home'),
    cell: ({ name, ended, openRequests: count }) => (
      <>
        {name} {ended && <Status tone="past">{t('Closed')}</Status>}{' '}
        {count > 0 && (
          <Status tone="waiting">
            {count === 1 ? t('1 request') : t('{{count}} requests', { count })}
          </Status>
        )}
      </>
    ),
  },
  { label: t('Number'), cell: ({ number }) => number },
  { label: t('Type'), cell: ({ type }) => term(type) },
  { label: t('County'), cell: ({ county, state }) => [county, state].filter(Boolean).join(', ') },
  { label: t('Phone'), cell: ({ phone }) => phone && <PhoneLink phone={phone} /> },
  {
    label: t('Worker'),
    cell: ({ workerName, workerLogin }) =>
      workerName && (
        <>
          {workerName}{' '}
          {workerLogin === 'locked' && (
            <Status tone="overdue">{t('Locked', { context: 'person' })}</Status>
          )}
        </>
      ),
  },
  { label: t('License'), cell: (home) => licenseWords(home, t) },
];

export function HomeList({ query, action, empty }: HomeListProps) {
  const homes = useList('/api/provider-records/providers', {
    query: { ...query, page: useUrlState().page },
  });
  const button = ({ id, name }: HomeSummary) => (
    <Button href={withSearch(action.path, { provider: id })}>
      {action.label}
      <Unseen> {name}</Unseen>
    </Button>
  );
  return (
    <PagedTable
      query={homes}
      label={t('Homes')}
      columns={columns()}
      actions={button}
      empty={empty}
    />
  );
}
