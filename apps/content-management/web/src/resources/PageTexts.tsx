import type { TextPage } from '@hearth/contracts';
import { Loaded } from '@hearth/web';
import { usePublished } from '@hearth/web/records';
import { WholeCard } from '../items/cards';

/** What editors have written for one place. */
export function PageTexts({ page }: { page: TextPage }) {
  return (
    <Loaded query={usePublished({ kind: 'pages', category: page, pageSize: 200 })}>
      {({ items }) => items.map((item) => <WholeCard key={item.id} item={item} />)}
    </Loaded>
  );
}
