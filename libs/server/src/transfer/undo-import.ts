import type { PastImport, Values } from '@hearth/contracts';
import type { DataSource } from 'typeorm';
import type { Actor } from '../access/visit';
import { audit } from '../audit/audit';
import type { Db } from '../database/database';
import { found, Problem } from '../http/problem';
import { changesTo, valuesBefore, type Changes } from '../sections/changes';
import { tableName, type SectionTable } from '../sections/section-table';
import { batchesOf } from './batches';
import { lastImport } from './import-log';
import { ImportRun } from './import.entities';
import { openPlan, type Plan } from './planned-rows';
import { inImport, savePlan } from './save-rows';
import { storedById } from './stored-rows';
import { markTouchedRows, TO_UNDO } from './touched-rows';

const UNTOUCHED = `FROM shared.import_writes WHERE ${TO_UNDO}`;

/** The audit trail keeps what each row held. */
async function removeAdded(tx: Db, table: SectionTable, actor: Actor, importId: string) {
  const { section, owner, ownerKey } = table;
  const nothing = Object.fromEntries(Object.keys(section.fields).map((name) => [name, null]));
  const added = `SELECT row_id AS id, record ${UNTOUCHED} AND changes IS NULL`;
  for await (const rows of batchesOf<{ id: string; record: Values }>(tx, added, [importId])) {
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
  const changed = `SELECT position, row_id AS id, changes ${UNTOUCHED} AND changes IS NOT NULL`;
  type Changed = { position: number; id: string; changes: Changes };
  for await (const writes of batchesOf<Changed>(tx, changed, [importId])) {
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
  actor: Actor,
  importId: string,
): Promise<PastImport> {
  const section = table.section.name;
  return inImport(db, table, async (tx) => {
    const run = await tx.findOneBy(ImportRun, { id: importId, section, saved: true });
    if (!run) throw new Problem(409, 'This is no longer the last import of its section.');
    if (run.undone?.kept !== 0) {
      await markTouchedRows(tx, table, run);
      await removeAdded(tx, table, actor, importId);
      const plan = await planRestoring(tx, table, importId);
      // A row that stays may stand in another's way.
      while (await keepRefused(tx, table, plan, importId));
      await savePlan(tx, table, actor, plan);
      const [undone] = await tx.query<[NonNullable<PastImport['undone']>]>(
        `SELECT count(*) FILTER (WHERE kept IS NULL AND changes IS NULL) AS removed,
           count(*) FILTER (WHERE kept IS NULL AND changes IS NOT NULL) AS restored, count(kept) AS kept
         FROM shared.import_writes WHERE import_id = $1`,
        [importId],
      );
      // Only a later undo reads the mark, and there is none unless a row was kept.
      if (undone.kept > 0)
        await tx.query(`UPDATE shared.import_writes SET undone = true WHERE ${TO_UNDO}`, [
          importId,
        ]);
      await tx.update(ImportRun, { id: importId }, { undone });
      if (undone.kept !== run.undone?.kept)
        await audit(tx, actor, { action: 'section.undo', section, details: undone });
    }
    return found(await lastImport(tx, section));
  });
}
