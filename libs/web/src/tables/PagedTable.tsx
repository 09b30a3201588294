import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from '../ui/states';
import type { ListProps } from './columns';
import { DataTable } from './DataTable';
import { Pager } from './Pager';

interface PagedTableProps<Item> extends Omit<ListProps<NoInfer<Item>>, 'items'> {
  query: UseQueryResult<{ items: Item[]; total: number; more?: boolean; pageSize: number }>;
  empty: ReactNode;
}

/** A page of a list, in its loading, empty and failed states too. */
export function PagedTable<Item extends { id: string }>({
  query,
  empty,
  ...list
}: PagedTableProps<Item>) {
  return (
    <Loaded query={query}>
      {({ items, total, more, pageSize }) =>
        total === 0 ? (
          empty
        ) : (
          <>
            <DataTable {...list} items={items} />
            <Pager total={total} more={more} pageSize={pageSize} />
          </>
        )
      }
    </Loaded>
  );
}
