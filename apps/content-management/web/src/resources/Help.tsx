import type { Published } from '@hearth/content-management-contract';
import { isFamily, staffHelpTopics } from '@hearth/contracts';
import { Box, Card, Empty, Link, Loaded, t, useLocation, useSession } from '@hearth/web';
import { useEffect } from 'react';
import { ReaderPage } from '../items/Listing';
import { WholeCard } from '../items/cards';
import { usePublished } from '../published/use-published';
import { CallUs } from './CallUs';

function Sections({ items }: { items: Published[] }) {
  const { pathname, hash, key } = useLocation();
  // The browser looked for the anchor before it was there, and a new screen then starts at its top.
  useEffect(() => {
    const frame = requestAnimationFrame(() => {
      const section = document.getElementById(hash.slice(1));
      section?.scrollIntoView();
      section?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, [hash, key]);

  /** A topic's anchor is that of its first section. */
  const anchorOf = ({ id, category }: Published) =>
    category && items.find((one) => one.category === category)?.id === id ? category : id;
  return (
    <>
      <Card>
        <Box
          component="nav"
          aria-label={t('On this page')}
          sx={{ display: 'grid', justifyItems: 'start' }}
        >
          {items.map((item) => (
            <Link key={item.id} href={`${pathname}#${anchorOf(item)}`} sx={{ py: 1.25 }}>
              {item.title}
            </Link>
          ))}
        </Box>
      </Card>
      {items.map((item) => (
        <Box
          component="section"
          key={item.id}
          id={anchorOf(item)}
          aria-label={item.title}
          tabIndex={-1}
          sx={{ outline: 0 }}
        >
          <WholeCard item={item} />
        </Box>
      ))}
    </>
  );
}

export function Help() {
  const caller = useSession().data;
  const isForReader = ({ category }: Published) =>
    (caller && !isFamily(caller)) || !staffHelpTopics.includes(category ?? '');
  return (
    <ReaderPage
      title={t('Help')}
      lead={t('If the answer is not here, call us.')}
      actions={<CallUs />}
    >
      <Loaded query={usePublished({ kind: 'help', pageSize: 200 })}>
        {({ items }) =>
          items.some(isForReader) ? (
            <Sections items={items.filter(isForReader)} />
          ) : (
            <Empty title={t('Nothing here yet')}>
              {t('Guides appear here once the agency publishes them.')}
            </Empty>
          )
        }
      </Loaded>
    </ReaderPage>
  );
}
