import { instantOf } from '@hearth/server/files';
import { refuse } from '@hearth/server/http';

export const HOUR = 3_600_000;
/** A phone's clock may be a little ahead of ours. */
const LEEWAY = 10 * 60_000;

/** The instants at which a clock showed this time: two, in the hour that comes twice in the fall. */
export function instantsOf(date: string, time: string, timeZone: string): number[] {
  const usual = instantOf(date, time, timeZone).getTime();
  const clock = (at: number) => new Date(at).toLocaleTimeString('en-GB', { timeZone });
  return [usual - HOUR, usual, usual + HOUR].filter((at) => clock(at) === clock(usual));
}

export function requirePast(field: string, at: number, now: Date): void {
  if (at > now.getTime() + LEEWAY) throw refuse(field, 'Enter a time that is not in the future');
}

/** An instant on a home's clock, with the zone named. */
export const momentIn = (timeZone: string, at: Date) =>
  at
    .toLocaleString('en-US', {
      timeZone,
      month: 'short',
      day: 'numeric',
      year: 'numeric',
      hour: 'numeric',
      minute: '2-digit',
      timeZoneName: 'short',
    })
    .replace(/\s/g, ' ');
