import { counted, type Page } from '@hearth/contracts';
import Button from '@mui/material/Button';
import { t } from '../language/translate';
import { useUrlState } from '../navigation/url-state';
import { Inline } from '../ui/Card';
import { Muted } from '../ui/Muted';

/** Moves through the `page` of the address. It shows only when there is more than one. */
export function Pager({
  total,
  more,
  pageSize,
}: Pick<Page<unknown>, 'total' | 'more' | 'pageSize'>) {
  const { page, change } = useUrlState();
  const pages = Math.max(1, Math.ceil(total / pageSize));
  if (pages === 1 && page === 1) return null;
  function turnTo(next: number) {
    change({ page: next });
    window.scrollTo(0, 0);
  }
  return (
    <nav aria-label={t('Pages')}>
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
