import {
  phrased,
  type NewRow,
  type Row,
  type RowChange,
  type Value,
  type Values,
} from '@hearth/contracts';
import { snakeCase } from 'change-case';
import { concerning, todayOf, type RowVisit } from '../access/visit';
import { loadLookups } from '../agency/agency';
import { audit } from '../audit/audit';
import { brokenConstraint, lockFor, type Db } from '../database/database';
import { idInUse, Problem, refuse, requireConfirmed, stale } from '../http/problem';
import { sentWithRequest } from '../requests/sent-files';
import { changesTo, isEmpty } from './changes';
import { checkValues } from './check-values';
import { withEntryIds } from './list-values';
import { ownerId } from './owners';
import { findRow, getRow } from './read-rows';
import type { SectionTable } from './section-table';
import { refuseTwin } from './twins';

/** Turns a broken unique constraint into a refusal that names its field. */
function refuseDuplicate({ section }: SectionTable) {
  return (error: unknown): never => {
    const constraint = brokenConstraint(error);
    if (!constraint) throw error;
    if (constraint.endsWith('_excl'))
      throw refuse(
        'beginDate',
        phrased('These dates overlap those of another {{noun, term}}', { noun: section.noun }),
      );
    const field = Object.keys(section.fields).find(
      (name) => constraint === snakeCase(`${section.name} ${name} key`),
    );
    if (!field) throw idInUse();
    throw refuse(field, phrased('Another {{noun, term}} already has this', { noun: section.noun }));
  };
}

function isInForce({ section }: SectionTable, visit: RowVisit, row: Values): boolean {
  if (section.voidedBy) return !row[section.voidedBy];
  return !row['endDate'] || row['endDate'] > todayOf(visit);
}

async function followWrite(
  tx: Db,
  table: SectionTable,
  visit: RowVisit,
  { row, was, confirmed }: { row: Row; was?: Row; confirmed?: Value },
) {
  await table.afterWrite?.(tx, visit, row, was);
  if (Array.isArray(confirmed) && table.consequences)
    requireConfirmed(confirmed.map(String), await table.consequences(tx, visit, row, was));
}

/** Sent twice, it makes one row. `trusted` holds values that were checked when they were proposed. */
export async function createRow(
  tx: Db,
  table: SectionTable,
  visit: RowVisit,
  { id, confirmed, ...entered }: NewRow,
  trusted?: Values,
): Promise<Row> {
  await lockFor(tx, id);
  const begins =
    table.section.succeeds && !entered['beginDate'] && isInForce(table, visit, entered);
  const values = await checkValues(
    tx,
    table.section,
    visit,
    { ...entered, ...(begins && { beginDate: todayOf(visit) }) },
    { ...(await sentWithRequest(tx, table.section, visit, entered)), ...trusted },
  );
  const existing = await findRow(tx, table, visit, id);
  if (existing) {
    if (isEmpty(changesTo(existing, values))) return existing;
    throw new Problem(409, 'This was already saved, without your latest changes. Edit it instead.');
  }
  if (isInForce(table, visit, values)) await refuseTwin(tx, table, visit, values);
  const columns = withEntryIds(table.section, values, await loadLookups(tx));
  await tx
    .insert(table.entity, { ...columns, [table.ownerKey]: ownerId(table, visit), id })
    .catch(refuseDuplicate(table));
  await audit(tx, visit, {
    action: 'record.create',
    ...concerning(visit),
    section: table.section.name,
    subjectId: id,
  });
  const created = await getRow(tx, table, visit, id);
  await followWrite(tx, table, visit, { row: created, confirmed });
  return created;
}

export async function changeRow(
  tx: Db,
  table: SectionTable,
  visit: RowVisit,
  id: string,
  { version, confirmed, ...entered }: RowChange,
): Promise<Row> {
  const stored = await getRow(tx, table, visit, id);
  if (stored.version !== version) throw stale();

  const values = await checkValues(tx, table.section, visit, entered, stored);
  const changes = changesTo(stored, values);
  if (isEmpty(changes)) return stored;
  const row = { ...stored, ...values };
  if (isInForce(table, visit, row)) await refuseTwin(tx, table, visit, row, stored);

  const columns = withEntryIds(table.section, values, await loadLookups(tx));
  const { affected } = await tx
    .update(
      table.entity,
      { [table.ownerKey]: ownerId(table, visit), id, version },
      { ...columns, version: version + 1 },
    )
    .catch(refuseDuplicate(table));
  if (!affected) throw stale();
  await table.afterChange?.(tx, id, changes);
  await audit(tx, visit, {
    action: 'record.update',
    ...concerning(visit),
    section: table.section.name,
    subjectId: id,
    details: changes,
  });
  const changed = await getRow(tx, table, visit, id);
  await followWrite(tx, table, visit, { row: changed, was: stored, confirmed });
  return changed;
}
