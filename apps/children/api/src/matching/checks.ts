// What a home's licensing checks say against it, and where they put it among the matches.
import { checkWarnings, type CheckCounts } from '@hearth/provider-records-contract';
import type { Columns } from '@hearth/server/database';
import { sql } from 'kysely';
import { say, type Candidate, type Wanted } from './candidate';

/** 0 is in order, 1 has a check that is missing or has lapsed, and 2 one that was not passed, or a denial. */
export const checkRankOf = ({ items, missing, lapsed, failed, denied }: Columns<CheckCounts>) =>
  sql<number>`CASE WHEN ${failed} > 0 OR ${denied} THEN 2 WHEN ${items} = 0 OR ${missing} + ${lapsed} > 0 THEN 1 ELSE 0 END`;

/** Where licensing is not in use, no home can have its checks on record. That is said, and asks for no reason. */
export function weighChecks(home: Candidate, { beginDate, endDate }: Wanted, inUse: boolean) {
  const { checks, licensed, licensedUntil, checkRank, today } = home;
  const said = checkWarnings(checks, licensed);
  if (!inUse) return { warnings: [], notes: said, rank: 0 };
  const { firstExpiry: date } = checks;
  const expiry = date && date >= today ? [say('A check expires {{date, day}}', { date })] : [];
  const endsBy = (last: string | null, day: string) => last !== null && last < day;
  const lastDay = endDate ?? beginDate;
  return {
    warnings: [...said, ...(endsBy(date, beginDate) ? expiry : [])],
    notes: [
      ...(endsBy(date, lastDay) && !endsBy(date, beginDate) ? expiry : []),
      ...(licensed && licensedUntil && licensedUntil < lastDay
        ? [say('Licensed until {{date, day}}', { date: licensedUntil })]
        : []),
    ],
    rank: Math.max(checkRank, Number(!licensed || (expiry.length > 0 && endsBy(date, beginDate)))),
  };
}
