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
}

/** They show only when there is more than one page. */
export function PageButtons({ label, page, turnTo, total, more, pageSize }: PageButtonsProps) {
  const pages = Math.max(1, Math.ceil(total / pageSize));
  if (pages === 1 && page === 1) return null;
  return (
    <nav aria-label={label}>
      <Inline sx={{ justifyContent: 'center' }}>
        <Button disabled={page === 1} onClick={() => turnTo(Math.min(page - 1, pages))}>
          {t('Previous')}
        </Button>
        <Muted role="status">
          {t('Page {{page}} of {{pages}}', { page, pages: counted(pages, more) })}
        </Muted>
        <Button disabled={page >= pages} onClick={() => turnTo(page + 1)}>
          {t('Next')}
        </Button>
      </Inline>
    </nav>
  );
}

/** Moves through the `page` of the address. */
export function Pager(counts: Counts) {
  const { page, change } = useUrlState();
  function turnTo(next: number) {
    change({ page: next });
    window.scrollTo(0, 0);
  }
  return <PageButtons {...counts} label={t('Pages')} page={page} turnTo={turnTo} />;
}
