import { isLink, valueText, type Value } from '@hearth/contracts';
import { sql } from 'kysely';
import { AuditEntry } from '../audit/audit';
import type { Db } from '../database/database';
import { readAll } from '../database/read';
import { select } from '../database/select';
import { and, is, isAmong, isAnyOf } from '../database/sql';
import { pick, rowsOf } from '../database/tables';
import { isEmpty, valuesBefore, type Changes } from '../sections/changes';
import type { PlannedRow } from '../sections/ledger';
import type { StoredRow } from '../sections/stored-row';
import type { ImportJob } from './import-job';
import type { MatchedLine } from './match-lines';
import { groupBy, keyText } from './match-rows';

interface Edit {
  id: string;
  details: Changes | null;
  byFile: boolean;
}

/** The changes that these rows have had, the latest first, without an import that was undone or its undoing. */
async function editsOf(db: Db, ids: string[]) {
  if (ids.length === 0) return new Map<string, Edit[]>();
  const [entry, ofFile] = [rowsOf(AuditEntry), rowsOf(AuditEntry)];
  const isOf = (action: 'section.import' | 'section.undo') =>
    sql<boolean>`${entry.at} IN ${select(pick(ofFile, 'at'))
      .from(ofFile)
      .where(isAmong(ofFile.action, [action]))}`;
  const edits = await readAll(
    db,
    select({
      id: entry.subjectId.$notNull(),
      details: entry.details.$castTo<Changes | null>(),
      byFile: isOf('section.import'),
      undoes: isOf('section.undo'),
    })
      .from(entry)
      .where(and(isAnyOf(entry.subjectId, ids), is(entry.action, 'record.update')))
      .orderBy(entry.id, 'desc'),
  );
  const standing = (own: typeof edits) =>
    own.filter(({ undoes, byFile }, index) => !undoes && !(byFile && own[index - 1]?.undoes));
  return new Map([...groupBy(edits, ({ id }) => id)].map(([id, own]) => [id, standing(own)]));
}

/** Those of the rows that a person has edited since a file last did, as they were before. */
export async function beforeHandEdits(db: Db, rows: StoredRow[]): Promise<Map<string, StoredRow>> {
  const edits = await editsOf(
    db,
    rows.flatMap(({ id, version }) => (version > 1 ? id : [])),
  );
  const before = new Map<string, StoredRow>();
  for (const row of rows) {
    for (const { details, byFile } of edits.get(row.id) ?? []) {
      if (byFile) break;
      before.set(row.id, { ...(before.get(row.id) ?? row), ...valuesBefore(details ?? {}) });
    }
  }
  return before;
}

/** Whether a person has replaced this value, and no file has set the field since. */
function wasReplaced(name: string, value: Value | undefined, edits: Edit[]): boolean {
  if (value === undefined) return false;
  for (const { details, byFile } of edits) {
    const change = details?.[name];
    if (change && byFile) return false;
    if (change && keyText(change.from) === keyText(value)) return true;
  }
  return false;
}

function nowText({ table }: ImportJob, names: string[], changes: Changes): string {
  const texts = names.map((name) => {
    const field = table.section.fields[name];
    if (!field || isLink(field)) return `${field?.label ?? 'the home'} is another`;
    const [stored, given] = [changes[name]?.from, changes[name]?.to].map((value) => {
      const text = valueText(name, field, { [name]: value ?? null });
      return text ? `"${text.slice(0, 60)}"` : 'empty';
    });
    return `${field.label} is ${stored} (in the file: ${given})`;
  });
  return texts.join(', ');
}

/**
 * Keeps a file from undoing what was done after it was made. An export's `recordVersion` shows that.
 * In any other file, a value shows it that someone has replaced by hand.
 */
export async function guardLaterEdits(
  job: ImportJob,
  batch: { record: MatchedLine; planned: PlannedRow }[],
): Promise<PlannedRow[]> {
  const { tx, answers, findings } = job;
  if (answers.laterEdit === 'overwrite') return batch.map(({ planned }) => planned);
  const unstamped = batch.flatMap(({ record, planned: { row, changes } }) =>
    changes && !isEmpty(changes) && !record.exported && row.version > 1 ? row.id : [],
  );
  const edits = await editsOf(tx, unstamped);

  return batch.map(({ record: { values, exported, current }, planned }) => {
    const { line, row, changes = {} } = planned;
    const undone = Object.keys(changes).filter((name) =>
      exported
        ? exported !== current && name !== 'externalId'
        : wasReplaced(name, values[name], edits.get(row.id) ?? []),
    );
    const [field] = undone;
    if (!field) return planned;
    const since = exported
      ? 'This record has changed since it was exported'
      : 'This line puts back what someone has since edited';
    const facts = `${since}. On record, ${nowText(job, undone, changes)}.`;
    if (!answers.laterEdit) {
      const mayBeNew =
        !values['externalId'] &&
        job.table.ownerKey !== 'id' &&
        job.table.section.key.includes(field);
      const message = mayBeNew ? `${facts} If it is another record, give it a recordId.` : facts;
      findings.complain(line, { field, message, question: 'laterEdit' });
      return planned;
    }
    findings.remark({ line, text: `It is skipped. ${facts}` });
    return { line, row: { ...row, ...valuesBefore(changes) }, changes: {} };
  });
}
