import { addDays, type PacketPeriod } from '@hearth/contracts';

/** Both days count, and one that is null sets no bound. */
export interface Cover {
  from: string | null;
  to: string | null;
}

/** The runs of days in a period that nothing covers. */
export function uncovered(period: PacketPeriod, covers: Cover[]): PacketPeriod[] {
  const runs: PacketPeriod[] = [];
  let next = period.from;
  const inOrder = covers
    .map(({ from, to }) => ({ from: from ?? period.from, to: to ?? period.to }))
    .filter(({ from, to }) => from <= to && from <= period.to)
    .toSorted((one, other) => one.from.localeCompare(other.from));
  for (const { from, to } of inOrder) {
    if (from > next) runs.push({ from: next, to: addDays(from, -1) });
    if (to >= next) next = addDays(to, 1);
  }
  return next <= period.to ? [...runs, { from: next, to: period.to }] : runs;
}

/** The days on which what holds adds up to enough. */
export function coveredBySum(parts: (Cover & { from: string; units: number })[], needed: number) {
  const longestFirst = parts.toSorted((a, b) => (b.to ?? '9').localeCompare(a.to ?? '9'));
  return parts.flatMap(({ from }): Cover[] => {
    // In hundredths, which add up exactly.
    let lacking = Math.round(needed * 100);
    const last = longestFirst.find(
      (part) => part.from <= from && (lacking -= Math.round(part.units * 100)) <= 0,
    );
    return last && (last.to ?? from) >= from ? [{ from, to: last.to }] : [];
  });
}
