import { isLink, valueText, type Value } from '@hearth/contracts';
import type { Db } from '../database/database';
import { isEmpty, valuesBefore, type Changes } from '../sections/changes';
import type { ImportJob } from './import-job';
import type { MatchedLine } from './match-lines';
import { groupBy } from './match-rows';
import type { PlannedRow } from './plan-line';

interface Edit {
  id: string;
  details: Changes | null;
  byFile: boolean;
}

/** The changes that these rows have had, the latest first. */
async function editsOf(db: Db, ids: string[]) {
  if (ids.length === 0) return new Map<string, Edit[]>();
  const edits = await db.query<Edit[]>(
    `SELECT subject_id AS id, details,
       at IN (SELECT at FROM shared.audit WHERE action IN ('section.import', 'section.undo')) AS "byFile"
     FROM shared.audit WHERE subject_id = ANY($1) AND action = 'record.update' ORDER BY audit.id DESC`,
    [ids],
  );
  return groupBy(edits, ({ id }) => id);
}

/** Whether a person has replaced this value, and no file has set the field since. */
function wasReplaced(name: string, value: Value | undefined, edits: Edit[]): boolean {
  for (const { details, byFile } of edits) {
    const change = details?.[name];
    if (change && byFile) return false;
    if (change && change.from === value) return true;
  }
  return false;
}

function nowText({ table }: ImportJob, names: string[], changes: Changes): string {
  const texts = names.map((name) => {
    const field = table.section.fields[name];
    if (!field || isLink(field)) return `${field?.label ?? 'the home'} is another`;
    const text = valueText(name, field, { [name]: changes[name]?.from ?? null });
    return `${field.label} is ${text ? `"${text.slice(0, 60)}"` : 'empty'}`;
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
      findings.complain(line, { field, message: facts, question: 'laterEdit' });
      return planned;
    }
    findings.remark({ line, text: `It is skipped. ${facts}` });
    return { line, row: { ...row, ...valuesBefore(changes) }, changes: {} };
  });
}
