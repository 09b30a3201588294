import type { PastImport } from '@hearth/contracts';
import { IsNull, type DataSource } from 'typeorm';
import type { Actor, Reaching } from '../access/visit';
import { audit } from '../audit/audit';
import type { Db } from '../database/database';
import { readOne } from '../database/read';
import { select } from '../database/select';
import { and, countRows, is, isNull, isSet, type Condition } from '../database/sql';
import { rowsOf } from '../database/tables';
import { found, Problem } from '../http/problem';
import { changesTo, valuesBefore } from '../sections/changes';
import type { SectionTable } from '../sections/section-table';
import type { StoredRow } from '../sections/stored-row';
import { tableName } from '../sections/table-name';
import { batchesOf } from './batches';
import { lastImport } from './import-log';
import { ImportRun, ImportWrite } from './import.entities';
import { openPlan, type Plan } from './planned-rows';
import { inImport, savePlan } from './save-rows';
import { storedById } from './stored-rows';
import { markTouchedRows, toUndo } from './touched-rows';

function addedBy(importId: string) {
  const write = rowsOf(ImportWrite);
  return select({ line: write.position, id: write.rowId, record: write.record })
    .from(write)
    .where(and(toUndo(write, importId), isNull(write.changes)));
}

/** The audit trail keeps what each row held. */
async function removeAdded(tx: Db, table: SectionTable, actor: Actor, importId: string) {
  const { section, owner, ownerKey } = table;
  const nothing = Object.fromEntries(Object.keys(section.fields).map((name) => [name, null]));
  for await (const rows of batchesOf(tx, addedBy(importId))) {
    const ids = rows.map(({ id }) => id);
    await tx.query(`DELETE FROM ${tableName(section)} WHERE id = ANY($1)`, [ids]);
    await audit(
      tx,
      actor,
      rows.map(({ id, record }) => ({
        action: 'record.remove' as const,
        [owner.key]: record[ownerKey],
        section: section.name,
        subjectId: id,
        details: changesTo(record, nothing),
      })),
    );
  }
}

async function planRestoring(tx: Db, table: SectionTable, importId: string): Promise<Plan> {
  const plan = await openPlan(tx, table);
  const write = rowsOf(ImportWrite);
  const changed = select({
    position: write.position,
    id: write.rowId,
    changes: write.changes.$notNull(),
  })
    .from(write)
    .where(and(toUndo(write, importId), isSet(write.changes)));
  for await (const writes of batchesOf(tx, changed)) {
    const stored = await storedById(
      tx,
      table,
      writes.map(({ id }) => id),
    );
    await plan.add(
      writes.map(({ position, id, changes }) => {
        const [{ row }, before] = [found(stored.get(id)), valuesBefore(changes)];
        return { line: position, row: { ...row, ...before }, changes: changesTo(row, before) };
      }),
    );
  }
  return plan;
}

/** Leaves out the rows whose old values break a rule by now. Returns whether there were any. */
async function keepRefused(tx: Db, { checkImport }: SectionTable, plan: Plan, importId: string) {
  let any = false;
  for await (const rows of checkImport ? plan.inGroups() : []) {
    const faults = (await checkImport?.(tx, rows)) ?? [];
    if (faults.length === 0) continue;
    any = true;
    await tx.query(
      `WITH refused AS (
         UPDATE shared.import_writes SET kept = 'Its old values no longer fit the records around it.'
         WHERE import_id = $1 AND position = ANY($2) RETURNING row_id
       ) DELETE FROM planned_rows WHERE id IN (SELECT row_id FROM refused)`,
      [importId, faults.map(({ line }) => line)],
    );
  }
  return any;
}

/**
 * Takes back a section's last import, which `importId` has to be, for the rows that nobody has touched
 * since. Done again, it takes those that have come free.
 */
export function undoImport(
  db: DataSource,
  table: SectionTable,
  actor: Reaching,
  importId: string,
): Promise<PastImport> {
  const section = table.section.name;
  return inImport(db, table, async (tx) => {
    const run = await tx.findOneBy(ImportRun, { id: importId, section, saved: true });
    if (!run) throw new Problem(409, 'This is no longer the last import of its section.');
    if (run.undone?.kept !== 0) {
      // For the triggers that keep a row's past: what an import did has then never happened.
      await tx.query(`SET LOCAL hearth.undoing = on`);
      await markTouchedRows(tx, table, actor.reach, run);
      await removeAdded(tx, table, actor, importId);
      const plan = await planRestoring(tx, table, importId);
      // A row that stays may stand in another's way.
      while (await keepRefused(tx, table, plan, importId));
      await savePlan(tx, table, actor, plan);
      if (table.afterImport) {
        for await (const rows of batchesOf(tx, addedBy(importId)))
          await plan.add(
            rows.map(({ line, record }) => ({ line, row: record as StoredRow })),
            true,
          );
        await table.afterImport(tx, actor);
      }
      const write = rowsOf(ImportWrite);
      const wentBack = (how: Condition) => countRows(and(isNull(write.kept), how));
      const undone = await readOne(
        tx,
        select({
          removed: wentBack(isNull(write.changes)),
          restored: wentBack(isSet(write.changes)),
          kept: countRows(isSet(write.kept)),
        })
          .from(write)
          .where(is(write.importId, importId)),
      );
      // Only a later undo reads the mark, and there is none unless a row was kept.
      if (undone.kept > 0)
        await tx.update(ImportWrite, { importId, kept: IsNull(), undone: false }, { undone: true });
      await tx.update(ImportRun, { id: importId }, { undone });
      if (undone.kept !== run.undone?.kept)
        await audit(tx, actor, { action: 'section.undo', section, details: undone });
    }
    return found(await lastImport(tx, section));
  });
}
