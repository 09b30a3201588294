// Which days of a child's calendar are a home's.
import type { StayKind } from '@hearth/children-contract';

export interface Stay {
  childId: string;
  providerId: string | null;
  kind: StayKind;
  beginDate: string;
  endDate: string | null;
  current: boolean;
}

/** The day of a move is both homes'. */
const covers = ({ beginDate, endDate }: Stay, day: string) =>
  beginDate <= day && day <= (endDate ?? day);

export const hasOn = (stays: Stay[], homeId: string | null, day: string) =>
  stays.some((stay) => stay.providerId === homeId && covers(stay, day));

/** Where the child lives on a day or, failing that, is on respite. */
export const homeOn = (stays: Stay[], day: string) =>
  stays
    .filter((stay) => stay.providerId && covers(stay, day))
    .toSorted((a, b) => a.kind.localeCompare(b.kind) || b.beginDate.localeCompare(a.beginDate))[0]
    ?.providerId ?? null;

/** The two homes of a respite know each other, and share what is written about its days. */
export function shareRespite(stays: Stay[], homes: (string | null)[], day: string) {
  const theirs = stays.filter(({ providerId }) => providerId && homes.includes(providerId));
  return theirs.some(
    (respite) =>
      respite.kind === 'Respite' &&
      covers(respite, day) &&
      theirs.some(
        (own) =>
          own.kind === 'Primary' &&
          own.providerId !== respite.providerId &&
          covers(own, respite.beginDate) &&
          covers(own, day),
      ),
  );
}

export const isOnRespite = (stays: Stay[], homeId: string | null, day: string) =>
  stays.some((stay) => stay.kind === 'Respite' && stay.providerId === homeId && covers(stay, day));
