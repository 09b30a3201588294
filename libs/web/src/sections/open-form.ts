import { useLocation, useNavigate } from 'react-router';
import { useUrlState } from '../navigation/url-state';

/** The dialog over a screen. It is in the address, so Back closes it and signing in returns to it. */
export function useOpenForm() {
  const { search, change } = useUrlState();
  const navigate = useNavigate();
  const openedHere = useLocation().state === 'form';
  return {
    form: search.get('form') ?? undefined,
    rowId: search.get('row') ?? undefined,
    open: (form: string, row?: string) => change({ form, row }, { state: 'form' }),
    close: () =>
      openedHere ? void navigate(-1) : change({ form: null, row: null }, { replace: true }),
  };
}
