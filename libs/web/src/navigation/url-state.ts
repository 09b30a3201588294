import { useLocation, useNavigate, useSearchParams, type NavigateOptions } from 'react-router';
import { withSearch, type SearchChanges } from './links';

/** A screen's tab, page and open form live in its address, so that links and Back work. */
export function useUrlState() {
  const [search] = useSearchParams();
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const page = Number(search.get('page'));
  const hrefWith = (changes: SearchChanges) => withSearch(`${pathname}?${search}`, changes);
  return {
    search,
    hrefWith,
    page: Number.isInteger(page) && page > 0 ? page : 1,
    /** The value of a parameter, if it is one of `options`. */
    oneOf: <Option extends string>(name: string, options: readonly Option[]) =>
      options.find((option) => option === search.get(name)),
    change(changes: SearchChanges, options?: NavigateOptions) {
      // A late change by a screen that has been left must not call the person back.
      if (window.location.pathname !== pathname) return;
      void navigate(hrefWith(changes), options);
    },
  };
}
