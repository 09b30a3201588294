import type { TextPage } from '@hearth/content-management-contract';
import { Loaded } from '@hearth/web';
import { WholeCard } from '../items/cards';
import { usePublished } from '../published/use-published';

/** What editors have written for one place. */
export function PageTexts({ page }: { page: TextPage }) {
  return (
    <Loaded query={usePublished({ kind: 'pages', category: page, pageSize: 200 })}>
      {({ items }) => items.map((item) => <WholeCard key={item.id} item={item} />)}
    </Loaded>
  );
}
