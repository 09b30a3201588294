import type { NewRow, Row, RowChange, Values } from '@hearth/contracts';
import { snakeCase } from 'change-case';
import { QueryFailedError } from 'typeorm';
import type { RowVisit } from '../access/visit';
import { audit } from '../audit/audit';
import { lockFor, type Db } from '../database/database';
import { invalid, Problem } from '../http/problem';
import { changesTo, isEmpty } from './changes';
import { checkValues } from './check-values';
import { findRow, getRow } from './read-rows';
import type { SectionTable } from './section-table';

/** Turns a broken unique constraint into a refusal that names its field. */
function refuseDuplicate({ section }: SectionTable) {
  return (error: unknown): never => {
    const { code, constraint } = (error instanceof QueryFailedError ? error.driverError : {}) as {
      code?: string;
      constraint?: string;
    };
    if (code !== '23505') throw error;
    const field = Object.keys(section.fields).find(
      (name) => constraint === snakeCase(`${section.name} ${name} key`),
    );
    if (!field) throw new Problem(409, 'This id is already in use.');
    throw invalid([{ field, message: `Another ${section.noun} already has this` }]);
  };
}

/** Sent twice, it makes one row. `trusted` holds values that were checked when they were proposed. */
export async function createRow(
  tx: Db,
  table: SectionTable,
  visit: RowVisit,
  { id, ...entered }: NewRow,
  trusted?: Values,
): Promise<Row> {
  await lockFor(tx, id);
  const values = await checkValues(tx, table.section, visit, entered, trusted);
  const existing = await findRow(tx, table, visit, id);
  if (existing) {
    if (isEmpty(changesTo(existing, values))) return existing;
    throw new Problem(409, 'This was already saved, without your latest changes. Edit it instead.');
  }
  await tx
    .insert(table.entity, { ...values, [table.homeKey]: visit.home.id, id })
    .catch(refuseDuplicate(table));
  await audit(tx, visit, {
    action: 'record.create',
    providerId: visit.home.id,
    section: table.section.name,
    subjectId: id,
  });
  return getRow(tx, table, visit, id);
}

export async function changeRow(
  tx: Db,
  table: SectionTable,
  visit: RowVisit,
  id: string,
  { version, ...entered }: RowChange,
): Promise<Row> {
  const stale = new Problem(409, 'Someone else changed this while you were editing.');
  const stored = await getRow(tx, table, visit, id);
  if (stored.version !== version) throw stale;

  const values = await checkValues(tx, table.section, visit, entered, stored);
  const changes = changesTo(stored, values);
  if (isEmpty(changes)) return stored;

  const { affected } = await tx
    .update(
      table.entity,
      { [table.homeKey]: visit.home.id, id, version },
      { ...values, version: version + 1 },
    )
    .catch(refuseDuplicate(table));
  if (!affected) throw stale;
  await audit(tx, visit, {
    action: 'record.update',
    providerId: visit.home.id,
    section: table.section.name,
    subjectId: id,
    details: changes,
  });
  return getRow(tx, table, visit, id);
}
