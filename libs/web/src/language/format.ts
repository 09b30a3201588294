export { formatDay } from '@hearth/contracts';

const moments = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeStyle: 'short' });

/** An instant, on the reader's own clock. */
export const formatMoment = (instant: string) => moments.format(new Date(instant));
