import { isAgency } from '@hearth/contracts';
import { sql } from 'kysely';
import type { RowVisit } from '../access/visit';
import type { Db } from '../database/database';
import { readAll } from '../database/read';
import { select } from '../database/select';
import { and, compare, is, isAmong, isAnyOf, iso, not } from '../database/sql';
import { rowsOf } from '../database/tables';
import { found } from '../http/problem';
import { isHiddenRow } from '../sections/read-rows';
import type { SectionTable } from '../sections/section-table';
import { AuditEntry } from './audit';

/** When each section of a home or a child last changed, counting only what the caller may see. */
export function lastChanges(
  db: Db,
  tables: SectionTable[],
  { caller, home, child }: RowVisit,
  since: Date | null = null,
) {
  const sections = tables
    .map(({ section }) => section)
    .filter(({ notForRespite }) => !(notForRespite && child?.respiteOnly));
  const entry = rowsOf(AuditEntry);
  const unseen = sections.filter(({ staffOnly }) => staffOnly && !isAgency(caller));
  const last = sql<Date>`max(${entry.at})`;
  return readAll(
    db,
    select({ section: entry.section.$notNull(), lastUpdated: iso(last) })
      .from(entry)
      .where(
        and(
          child ? is(entry.childId, child.id) : is(entry.providerId, found(home).id),
          isAnyOf(
            entry.section,
            sections.map(({ name }) => name),
          ),
          since && compare(entry.at, '>', since),
          isAmong(entry.action, ['record.create', 'record.update']),
          ...unseen.map((section) => not(isHiddenRow(section, entry.subjectId))),
        ),
      )
      .groupBy(entry.section)
      .orderBy(last, 'desc')
      .orderBy(entry.section),
  );
}
