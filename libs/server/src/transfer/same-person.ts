import { valueText, type Field, type Section, type Values } from '@hearth/contracts';
import type { StoredRow } from '../sections/section-table';
import type { ImportJob } from './import-job';
import type { MatchedLine } from './match-lines';
import { keyText, SEVERAL_FIT } from './match-rows';

/** Words that many homes have in their names. */
const COMMON = new Set(['and', 'the', 'home', 'family', 'foster', 'kinship', 'house', 'household']);

const wordsOf = (text: string) =>
  (text.match(/[\p{L}\p{N}]{2,}/gu) ?? []).filter((word) => !COMMON.has(word));

/** The field in which a line is about someone else, unless another bears the match out. A name may change in part. */
function disagreement({ who = [], fields }: Section, stored: Values, values: Values) {
  const known = who
    .map((name) => ({ name, was: keyText(stored[name]), is: keyText(values[name]) }))
    .filter(({ was, is }) => was && is);
  if (known.some(({ was, is }) => was === is)) return undefined;
  return known.find(
    ({ name, was, is }) =>
      fields[name]?.kind === 'date' || !wordsOf(was).some((word) => wordsOf(is).includes(word)),
  )?.name;
}

function describe({ who = [], fields }: Section, row: Values): string {
  const words = [...new Set(['name', ...who])].flatMap((name) => {
    const text = valueText(name, fields[name] as Field, row);
    return text ? `${name === 'birthDate' ? 'born ' : ''}${text}` : [];
  });
  return words.join(', ');
}

/** Whether a line that has the number of a home or a child may change them. */
export function isSameOwner(job: ImportJob, record: MatchedLine, stored: StoredRow): boolean {
  const { section, owner } = job.table;
  const { line, values, exported } = record;
  // A line of an export is about the row that it was made from.
  const field = exported !== record.current && disagreement(section, stored, values);
  if (!field || job.answers.renamed === 'correct') return true;
  const facts = `Number ${stored['number']} is ${describe(section, stored)}, and this line has ${describe(section, values)}.`;
  if (job.answers.renamed === 'skip') {
    job.findings.remark({ line, text: `It is skipped. ${facts}` });
  } else {
    const message = `${facts} Is it the same ${owner.noun}? Another needs a number of its own.`;
    job.findings.complain(line, { field, message, question: 'renamed' });
  }
  return false;
}

/** The row that a line corrects, where someone of its name is on record with another birth date. */
export function correctedNamesake(
  { table: { section }, answers, findings }: ImportJob,
  { line, values }: MatchedLine,
  { namesake, alone }: { namesake: StoredRow; alone: boolean },
): StoredRow | undefined {
  const [field = ''] = section.who ?? [];
  if (!answers.namesake) {
    const message = `${describe(section, namesake)}, is on record, and this line has ${describe(section, values)}. Is it another person, or a correction?`;
    findings.complain(line, { field, message, question: 'namesake' });
  }
  if (answers.namesake !== 'correct') return undefined;
  if (!alone) findings.complain(line, { field, message: SEVERAL_FIT });
  return alone ? namesake : undefined;
}
