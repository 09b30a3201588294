import type { HomeQuery, HomeSummary } from '@hearth/contracts';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';

import { t } from '../language/translate';
import { withSearch } from '../navigation/links';
import { useUrlState } from '../navigation/url-state';
import type { TableColumn } from '../tables/columns';
import { DataTable } from '../tables/DataTable';
import { Pager } from '../tables/Pager';
import { Unseen } from '../ui/Card';
import { Day } from '../ui/Day';
import { PhoneLink } from '../ui/PhoneLink';
import { Loaded } from '../ui/states';
import { Status } from '../ui/Status';
import { useHomes } from './use-homes';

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
  { label: t('Type'), cell: ({ type }) => type },
  { label: t('County'), cell: ({ county, state }) => [county, state].filter(Boolean).join(', ') },
  { label: t('Phone'), cell: ({ phone }) => phone && <PhoneLink phone={phone} /> },
  { label: t('Worker'), cell: ({ workerName }) => workerName },
  {
    label: t('Licensed until'),
    cell: ({ licensedUntil }) => licensedUntil && <Day date={licensedUntil} />,
  },
];

interface HomeListProps {
  query: Partial<HomeQuery>;
  /** The button of each home, and the screen that it opens for that home. */
  action: { label: string; path: string };
  empty: ReactNode;
}

export function HomeList({ query, action, empty }: HomeListProps) {
  const homes = useHomes({ ...query, page: useUrlState().page });
  const button = ({ id, name }: HomeSummary) => (
    <Button href={withSearch(action.path, { provider: id })}>
      {action.label}
      <Unseen> {name}</Unseen>
    </Button>
  );
  return (
    <Loaded query={homes}>
      {({ items, total, pageSize }) =>
        total === 0 ? (
          empty
        ) : (
          <>
            <DataTable label={t('Homes')} columns={columns()} items={items} actions={button} />
            <Pager total={total} pageSize={pageSize} />
          </>
        )
      }
    </Loaded>
  );
}
