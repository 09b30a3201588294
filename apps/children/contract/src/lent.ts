import { lend } from '@hearth/contracts';

/** The doses, logs and appointments of a family's first screen. */
export const childrenToday = lend<object>('children', 'today', 'childrenToday');
