import type { Published } from '@hearth/content-management-contract';
import { dateFormat } from '@hearth/web';

export const readerTimeZone = () => dateFormat({}).resolvedOptions().timeZone;

const day = { weekday: 'short', month: 'short', day: 'numeric', year: 'numeric' } as const;
const clock = { hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const;

/** An event's hours on the reader's clock, which is named. An all-day event keeps its dates. */
export function whenOf({ startsAt, endsAt, date, lastDate }: Published): string | null {
  if (startsAt) {
    const format = dateFormat({ ...day, ...clock });
    return format.formatRange(new Date(startsAt), new Date(endsAt ?? startsAt));
  }
  if (!date) return null;
  const format = dateFormat({ ...day, timeZone: 'UTC' });
  return format.formatRange(new Date(date), new Date(lastDate ?? date));
}
