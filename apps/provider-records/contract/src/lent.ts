// The shell draws these, so that staff can choose a home for another domain's screens while this remote is down.
import { lend } from '@hearth/contracts';
import type { ReactNode } from 'react';
import type { HomeQuery } from './homes/schemas';

export interface HomeListProps {
  query: Partial<HomeQuery>;
  /** The button of each home, and the screen that it opens for that home. */
  action: { label: string; path: string };
  empty: ReactNode;
}

export const homeList = lend<HomeListProps>('gateway', 'homes', 'homeList');

export const homePicker = lend<Pick<HomeListProps, 'action'>>('gateway', 'homes', 'homePicker');
