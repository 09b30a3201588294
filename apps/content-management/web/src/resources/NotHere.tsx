import { contentPaths } from '@hearth/content-management-contract';
import { Button, CallerContext, Inline, t, useLocation, withSearch } from '@hearth/web';
import { use } from 'react';
import { ReaderPage } from '../items/Listing';

/** The same for what never was, what has ended and what is for someone else. */
export function NotHere() {
  const caller = use(CallerContext);
  const { pathname, search } = useLocation();
  return (
    <ReaderPage
      whole
      title={t('We could not find that')}
      lead={
        caller
          ? t('It may have ended, or be meant for other families.')
          : t('It may have ended, or be only for people who are logged in.')
      }
    >
      <Inline>
        {!caller && (
          <Button variant="contained" href={withSearch('/', { next: pathname + search })}>
            {t('Log in to see it')}
          </Button>
        )}
        <Button variant="outlined" href={contentPaths.search}>
          {t('Search for it')}
        </Button>
      </Inline>
    </ReaderPage>
  );
}
