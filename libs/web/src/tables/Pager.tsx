import { counted, type Page } from '@hearth/contracts';
import Button from '@mui/material/Button';
import { t } from '../language/translate';
import { useUrlState } from '../navigation/url-state';
import { Inline } from '../ui/Card';
import { Muted } from '../ui/Muted';

type Counts = Pick<Page<unknown>, 'total' | 'more' | 'pageSize'>;

interface PageButtonsProps extends Counts {
  label: string;
  page: number;
  turnTo: (page: number) => void;
  /** Where a page has an address of its own. */
  hrefOf?: (page: number) => string;
}

/** They show only when there is more than one page. */
export function PageButtons({
  label,
  page,
  turnTo,
  hrefOf,
  total,
  more,
  pageSize,
}: PageButtonsProps) {
  const pages = Math.max(1, Math.ceil(total / pageSize));
  if (pages === 1 && page === 1) return null;
  const leadingTo = (next: number) => ({
    'data-href': hrefOf?.(next),
    onClick: () => turnTo(next),
  });
  return (
    <nav aria-label={label}>
      <Inline sx={{ justifyContent: 'center' }}>
        <Button disabled={page === 1} {...leadingTo(Math.min(page - 1, pages))}>
          {t('Previous')}
        </Button>
        <Muted role="status">
          {t('Page {{page}} of {{pages}}', { page, pages: counted(pages, more) })}
        </Muted>
        <Button disabled={page >= pages} {...leadingTo(page + 1)}>
          {t('Next')}
        </Button>
      </Inline>
    </nav>
  );
}

/** Moves through the `page` of the address. */
export function Pager(counts: Counts) {
  const { page, change, hrefWith } = useUrlState();
  function turnTo(next: number) {
    change({ page: next });
    window.scrollTo(0, 0);
  }
  return (
    <PageButtons
      {...counts}
      label={t('Pages')}
      {...{ page, turnTo }}
      hrefOf={(next) => hrefWith({ page: next })}
    />
  );
}
