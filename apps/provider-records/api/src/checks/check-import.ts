import type { Values } from '@hearth/contracts';
import type { Holder } from '@hearth/provider-records-contract';
import { wordingOf } from '@hearth/server/agency';
import {
  and,
  isAmong,
  isAnyOf,
  isNull,
  pick,
  readAll,
  rowsOf,
  select,
} from '@hearth/server/database';
import type { SectionTable } from '@hearth/server/sections';
import { checkRows } from '../own-rows';
import { Requirement } from '../requirements/entities';

type Rule = NonNullable<SectionTable['checkImport']>;

const subjects = { memberId: 'person', vehicleId: 'vehicle', petId: 'pet' } as const;
const columns = Object.keys(subjects) as (keyof typeof subjects)[];

const advice: Record<Holder, string> = {
  home: 'of the home. Leave the member, vehicle and pet empty.',
  person: 'of each person. Name one in the column "member".',
  vehicle: 'of each vehicle. Name one in the column "vehicle".',
  pet: 'of each pet. Name one in the column "pet".',
};

/** A check has one subject, of a kind that some template asks it of: any other would count for nothing. */
const checkSubjects: Rule = async (db, rows) => {
  const rule = rowsOf(Requirement);
  const asked = await readAll(
    db,
    select({ type: wordingOf(rule.typeId), of: rule.belongsTo })
      .from(rule)
      .distinct()
      .orderBy(rule.belongsTo),
  );
  return rows.flatMap(({ line, row, changes }) => {
    // A template may have changed since a row was stored, and an export still has to import back.
    if (changes && !['type', ...columns].some((name) => name in changes)) return [];
    const [named, second] = columns.filter((name) => row[name]);
    if (second)
      return {
        line,
        field: second,
        message: 'A check is of one person, one vehicle or one pet. Give each a line of its own.',
      };
    const holders = asked.filter(({ type }) => type === row['type']).map(({ of }) => of);
    const [wanted] = holders;
    if (!wanted || holders.includes(named ? subjects[named] : 'home')) return [];
    const field = named ?? columns.find((name) => subjects[name] === wanted) ?? 'type';
    return { line, field, message: `"${row['type']}" is asked ${advice[wanted]}` };
  });
};

/** A result that was not passed is undone by people, on the checklist, and never by a line of a file. */
const checkFailures: Rule = async (db, rows) => {
  const check = checkRows();
  const failed = await readAll(
    db,
    select({ type: wordingOf(check.typeId), ...pick(check, 'providerId', ...columns) })
      .from(check)
      .where(
        and(
          isAmong(check.outcome, ['Not passed']),
          isNull(check.voidReason),
          isAnyOf(
            check.providerId,
            rows.map(({ row }) => String(row['providerId'])),
          ),
        ),
      ),
  );
  const keyOf = (row: Values) =>
    (['providerId', 'type', ...columns] as const).map((name) => row[name]).join();
  const failures = new Set(failed.map(keyOf));
  return rows.flatMap(({ line, row, changes }) => {
    const isNews = !changes || 'outcome' in changes;
    const waives = isNews && row['outcome'] === 'Waived' && failures.has(keyOf(row));
    const alters =
      changes &&
      Object.keys(changes).length > 0 &&
      (changes['outcome']?.from ?? row['outcome']) === 'Not passed';
    const message =
      "This check is on record as not passed. Void or waive it on the home's checklist.";
    return waives || alters ? { line, field: 'outcome', message } : [];
  });
};

export const checkImport: Rule = async (db, rows) => [
  ...(await checkSubjects(db, rows)),
  ...(await checkFailures(db, rows)),
];
