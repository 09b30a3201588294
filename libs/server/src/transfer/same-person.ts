import { valueText, type Field, type Section, type Values } from '@hearth/contracts';
import type { SectionTable } from '../sections/section-table';
import type { StoredRow } from '../sections/stored-row';
import type { ImportJob } from './import-job';
import type { MatchedLine } from './match-lines';
import { keyText, SEVERAL_FIT } from './match-rows';

/** Words that many homes have in their names. */
const COMMON = new Set(['and', 'the', 'home', 'family', 'foster', 'kinship', 'house', 'household']);

const wordsOf = (text: string) =>
  (text.match(/[\p{L}\p{N}]{2,}/gu) ?? []).filter((word) => !COMMON.has(word));

/** A name may gain or lose words, but one word for another makes someone else: a sister, or another couple. */
function isSameName(was: string, is: string): boolean {
  const [fewer = [], more = []] = [wordsOf(was), wordsOf(is)].toSorted(
    (a, b) => a.length - b.length,
  );
  return was === is || (fewer.length > 0 && fewer.every((word) => more.includes(word)));
}

/** For each field that says who someone is, and that both have, whether they agree on it. */
const compare = (names: readonly string[], stored: Values, values: Values) =>
  names.flatMap((name) => {
    const [was, is] = [keyText(stored[name]), keyText(values[name])];
    return was && is ? { name, agrees: name === 'name' ? isSameName(was, is) : was === is } : [];
  });

/** The field in which a line is about someone else. */
function disagreement(
  { section: { who }, ownerKey }: SectionTable,
  stored: Values,
  values: Values,
) {
  if (!who) return undefined;
  if (ownerKey === 'id') return compare(who, stored, values).find(({ agrees }) => !agrees)?.name;
  // A record id is how a member's name or birth date is corrected, so it takes both to raise a doubt.
  const known = compare(['name', ...who], stored, values);
  return known.some(({ agrees }) => agrees) ? undefined : known[0]?.name;
}

function describe({ who = [], fields }: Section, row: Values): string {
  const words = [...new Set(['name', ...who])].flatMap((name) => {
    const text = valueText(name, fields[name] as Field, row);
    return text ? `${name === 'birthDate' ? 'born ' : ''}${text}` : [];
  });
  return words.join(', ');
}

/** Whether a line that has the number or record id of a home or a person may change them. */
export function isSamePerson(job: ImportJob, record: MatchedLine, stored: StoredRow): boolean {
  const { section, ownerKey } = job.table;
  const { line, values } = record;
  const field = disagreement(job.table, stored, values);
  if (!field || job.answers.renamed === 'correct') return true;
  const [id, known] =
    ownerKey === 'id' ? ['number', `Number ${stored['number']}`] : ['recordId', 'This recordId'];
  const facts = `${known} is ${describe(section, stored)}, and this line has ${describe(section, values)}.`;
  if (job.answers.renamed === 'skip') {
    job.findings.remark({ line, text: `It is skipped. ${facts}` });
  } else {
    const message = `${facts} Is it the same ${ownerKey === 'id' ? job.table.owner.noun : 'person'}? Another needs a ${id} of its own.`;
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
