import { lend } from '@hearth/contracts';
import type { ReactNode } from 'react';
import type { HomeQuery } from './homes/schemas';

export interface HomeListProps {
  query: Partial<HomeQuery>;
  /** The button of each home, and the screen that it opens for that home. */
  action: { label: string; path: string };
  empty: ReactNode;
}

// The shell draws these two, so that staff can choose a home for another domain's screens while this remote is down.
export const homeList = lend<HomeListProps>('gateway', 'homes', 'homeList');

export const homePicker = lend<Pick<HomeListProps, 'action'>>('gateway', 'homes', 'homePicker');

/** A home as staff first see it. */
export const homeProfile = lend<object>('provider-records', 'overview', 'homeProfile');

/** How far a family's license checklist has come, and the way there. */
export const licenseProgress = lend<object>('provider-records', 'checklist', 'licenseProgress');
