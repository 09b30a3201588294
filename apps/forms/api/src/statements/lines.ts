import { statementLines, type StatementLineQuery } from '@hearth/forms-contract';
import { namesSealedChild, type HomeVisit, type Reach } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  and,
  is,
  isAnyOf,
  not,
  onlyIf,
  queryPage,
  select,
  updateVersion,
  type Db,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { sectionTable, type SectionTable } from '@hearth/server/sections';
import { sql } from 'kysely';
import { Index } from 'typeorm';
import { reachOfPayments } from '../mileage/riders';
import { statementLedger } from './check-import';
import { lineColumns, lineRows } from './claim-payments';

export const statementTable: SectionTable = {
  ...sectionTable(statementLines),
  ledger: statementLedger,
};
Index('statement_lines_record_id_idx', { synchronize: false })(statementTable.entity);

/** The line of a child who is sealed, or outside the caseload, stays so that its statement adds up. It loses the name and the notes. */
export function wordsOn(reach: Reach, line: ReturnType<typeof lineRows>) {
  const shown = and(
    reach.cases !== 'all' && isAnyOf(line.providerId, reach.cases),
    not(
      namesSealedChild(reach, line.providerId, sql`concat_ws(' ', ${line.child}, ${line.notes})`),
    ),
  );
  return { child: onlyIf(shown, line.child), notes: onlyIf(shown, line.notes) };
}

export function listLines(db: Db, visit: HomeVisit, query: StatementLineQuery) {
  const line = lineRows();
  const lines = select({
    ...lineColumns(line),
    ...wordsOn(reachOfPayments(visit), line),
    version: line.version,
  })
    .from(line)
    .where(and(is(line.providerId, visit.home.id), query.date && is(line.paymentDate, query.date)));
  return queryPage(
    db,
    lines
      .orderBy(line.paymentDate, 'desc')
      .orderBy(line.child)
      .orderBy(line.serviceType)
      .orderBy(line.id),
    query,
  );
}

/** Takes a line off its statement or, without a reason, puts it back. */
export async function setVoid(
  tx: Db,
  visit: HomeVisit,
  id: string,
  version: number,
  voidReason: string | null,
): Promise<void> {
  const where = { id, providerId: visit.home.id };
  const line = found(await tx.findOneBy(statementTable.entity, where));
  if (line['voidReason'] === voidReason) return;
  await updateVersion(tx, statementTable.entity, { ...where, version }, { voidReason });
  await audit(tx, visit, {
    action: 'record.update',
    providerId: where.providerId,
    section: statementLines.name,
    subjectId: id,
    details: { voidReason: { from: line['voidReason'], to: voidReason } },
  });
}
