import type { Published, PublishedQuery } from '@hearth/content-management-contract';
import { Button, CallerContext, Loaded, Page, Part, t, Unseen, useUrlState } from '@hearth/web';
import { Pager } from '@hearth/web/lists';
import { use, useState, type ComponentProps, type ReactNode } from 'react';
import { Previewing } from '../published/Previewing';
import { StateChoice } from '../published/StateChoice';
import { usePublished, useReader } from '../published/use-published';
import { Column, ItemRows } from './cards';

/** A visitor who has chosen a state sees that, and can change it, wherever it leaves something out. */
export function ReaderPage({
  children,
  whole,
  ...page
}: ComponentProps<typeof Page> & { whole?: boolean }) {
  const { state, as } = useReader();
  const [narrowed] = useState(Boolean(state));
  const visitor = !use(CallerContext) || as === 'visitor';
  const actions =
    visitor && narrowed && !whole ? (
      <>
        {page.actions}
        <StateChoice />
      </>
    ) : (
      page.actions
    );
  return (
    <Page {...page} actions={actions}>
      <Previewing />
      <Column>{children}</Column>
    </Page>
  );
}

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

export const seeAll = (href: string, title: string) => (
  <Button href={href}>
    {t('See all')}
    <Unseen> {title}</Unseen>
  </Button>
);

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
