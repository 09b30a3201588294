import type { ComponentProps } from 'react';
import { Link, useSearchParams } from 'react-router';
import { withSearch } from './links';

/** What every `href` in the theme becomes. Staff take their chosen home from screen to screen. */
export function RouterLink({ href = '', children, ...props }: ComponentProps<'a'>) {
  const [search] = useSearchParams();
  if (!/^\/(?!api\/)/.test(href)) {
    return (
      <a href={href} {...props}>
        {children}
      </a>
    );
  }
  const namesHome = /[?&]provider=/.test(href);
  return (
    <Link to={namesHome ? href : withSearch(href, { provider: search.get('provider') })} {...props}>
      {children}
    </Link>
  );
}
