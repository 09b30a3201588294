import { lend } from '@hearth/contracts';
import type { ReactNode } from 'react';
import type { Login } from './accounts/schemas';

export interface LoginCardProps {
  login: Login;
  /** The login's own path in the API. */
  path: string;
  facts?: { label: string; value: ReactNode }[];
  edit: ReactNode;
}

/** Someone else's login, with all that staff can do to it. */
export const loginCard = lend<LoginCardProps>('gateway', 'logins', 'loginCard');

/** For staff: the tabs of the chosen home. */
export const homeTabs = lend<object>('gateway', 'areas', 'homeTabs');

/** For staff: what has happened to this child or, without one, in the chosen home. */
export const timeline = lend<{ childId?: string }>('gateway', 'timeline', 'timeline');
