// What a home's licensing checks say against it, and where they put it among the matches.
import { checkWarnings, type CheckCounts } from '@hearth/provider-records-contract';
import type { Columns } from '@hearth/server/database';
import { sql } from 'kysely';
import { say, type Candidate, type Wanted } from './candidate';

/** 0 is in order, 1 has a check that is missing or has lapsed, and 2 one that was not passed. */
export const checkRankOf = ({ items, missing, lapsed, failed }: Columns<CheckCounts>) =>
  sql<number>`CASE WHEN ${failed} > 0 THEN 2 WHEN ${items} = 0 OR ${missing} + ${lapsed} > 0 THEN 1 ELSE 0 END`;

/** Where licensing is not in use, no home can have its checks on record. That is said, and asks for no reason. */
export function weighChecks(home: Candidate, { beginDate, endDate }: Wanted, inUse: boolean) {
  const { checks, licensed, checkRank, today } = home;
  const said = checkWarnings(checks, licensed);
  if (!inUse) return { warnings: [], notes: said, rank: 0 };
  const date = checks.firstExpiry;
  const willLapse = date && date >= today && date < (endDate ?? beginDate);
  return {
    warnings: said,
    notes: willLapse ? [say('A check expires {{date, day}}', { date })] : [],
    rank: Math.max(checkRank, Number(!licensed)),
  };
}
