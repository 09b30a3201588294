import type { Holder } from '@hearth/provider-records-contract';
import { wordingOf } from '@hearth/server/agency';
import { readAll, rowsOf, select } from '@hearth/server/database';
import type { SectionTable } from '@hearth/server/sections';
import { Requirement } from '../requirements/entities';

const subjects = { memberId: 'person', vehicleId: 'vehicle', petId: 'pet' } as const;
const columns = Object.keys(subjects) as (keyof typeof subjects)[];

const advice: Record<Holder, string> = {
  home: 'of the home. Leave the member, vehicle and pet empty.',
  person: 'of each person. Name one in the column "member".',
  vehicle: 'of each vehicle. Name one in the column "vehicle".',
  pet: 'of each pet. Name one in the column "pet".',
};

/** A check has one subject, of a kind that some template asks it of: any other would count for nothing. */
export const checkSubjects: SectionTable['checkImport'] = async (db, rows) => {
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
