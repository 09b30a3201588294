// Which days of a child's calendar are a home's.
import type { StayKind } from '@hearth/children-contract';
import { coversDay } from '@hearth/contracts';

export interface Stay {
  childId: string;
  providerId: string | null;
  kind: StayKind;
  beginDate: string;
  endDate: string | null;
  current: boolean;
}

export const hasOn = (stays: Stay[], homeId: string | null, day: string) =>
  stays.some((stay) => stay.providerId === homeId && coversDay(stay, day));

/** Where the child lives on a day or, failing that, is on respite. */
export const homeOn = (stays: Stay[], day: string) =>
  stays
    .filter((stay) => stay.providerId && coversDay(stay, day))
    .toSorted((a, b) => a.kind.localeCompare(b.kind) || b.beginDate.localeCompare(a.beginDate))[0]
    ?.providerId ?? null;

/** The two homes of a respite know each other, and share what is written about its days. */
export function shareRespite(stays: Stay[], homes: (string | null)[], day: string) {
  const theirs = stays.filter(({ providerId }) => providerId && homes.includes(providerId));
  return theirs.some(
    (respite) =>
      respite.kind === 'Respite' &&
      coversDay(respite, day) &&
      theirs.some(
        (own) =>
          own.kind === 'Primary' &&
          own.providerId !== respite.providerId &&
          coversDay(own, respite.beginDate) &&
          coversDay(own, day),
      ),
  );
}

export const isOnRespite = (stays: Stay[], homeId: string | null, day: string) =>
  stays.some(
    (stay) => stay.kind === 'Respite' && stay.providerId === homeId && coversDay(stay, day),
  );
