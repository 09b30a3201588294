import { useLocation, useNavigate } from 'react-router';
import { useUrlState } from '../navigation/url-state';

const forms = ['update', 'addition', 'add', 'edit', 'end', 'view', 'accept'] as const;
export type FormName = (typeof forms)[number];

/** The dialog over a screen. It is in the address, so Back closes it and signing in returns to it. */
export function useOpenForm() {
  const { search, oneOf, change } = useUrlState();
  const navigate = useNavigate();
  const openedHere = useLocation().state === 'form';
  return {
    form: oneOf('form', forms),
    rowId: search.get('row') ?? undefined,
    open: (form: FormName, row?: string) => change({ form, row }, { state: 'form' }),
    close: () =>
      openedHere ? void navigate(-1) : change({ form: null, row: null }, { replace: true }),
  };
}
