import type { Published, PublishedQuery } from '@hearth/contracts';
import { Loaded, Page, Part, useUrlState } from '@hearth/web';
import { Pager, Previewing, usePublished } from '@hearth/web/records';
import type { ComponentProps, ReactNode } from 'react';
import { Column, ItemRows } from './cards';

export const ReaderPage = ({ children, ...page }: ComponentProps<typeof Page>) => (
  <Page {...page}>
    <Previewing />
    <Column>{children}</Column>
  </Page>
);

interface ListingProps {
  of: Partial<PublishedQuery>;
  empty: ReactNode;
  children: (items: Published[]) => ReactNode;
}

/** The page that the address names, of what is published for this reader. */
export function Listing({ of, empty, children }: ListingProps) {
  const query = usePublished({ ...of, page: useUrlState().page });
  return (
    <Loaded query={query}>
      {({ items, total, pageSize }) => (
        <>
          {total === 0 ? empty : children(items)}
          <Pager total={total} pageSize={pageSize} />
        </>
      )}
    </Loaded>
  );
}

/** The first few of a kind under a heading, or nothing at all if there are none. */
export function Latest({
  title,
  of,
  more,
}: { title: string; more?: ReactNode } & Pick<ListingProps, 'of'>) {
  return (
    <Loaded query={usePublished({ pageSize: 5, ...of })}>
      {({ items }) =>
        items.length > 0 && (
          <Part title={title} actions={more}>
            <ItemRows items={items} />
          </Part>
        )
      }
    </Loaded>
  );
}
