import { formatDay } from '../language/format';

/** A calendar date that stays on one line. */
export const Day = ({ date }: { date: string }) => (
  <time dateTime={date} style={{ whiteSpace: 'nowrap' }}>
    {formatDay(date)}
  </time>
);
