import type { ComponentProps } from 'react';
import { Link, useSearchParams } from 'react-router';
import { carrying } from './links';

/** What every `href` in the theme becomes.  */
export function RouterLink({ href = '', children, ...props }: ComponentProps<'a'>) {
  const [search] = useSearchParams();
  if (!/^\/(?!api\/)/.test(href)) {
    return (
      <a href={href} {...props}>
        {children}
      </a>
    );
  }

  return (
    <Link to={carrying(search, href)} {...props}>
      {children}
    </Link>
  );
}
