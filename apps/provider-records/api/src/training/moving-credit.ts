import { publishedPasses } from '@hearth/content-management-contract';
import { creditMoved, publishedTraining } from '@hearth/provider-records-contract';
import { adultsOf } from '@hearth/server/access';
import {
  and,
  compare,
  hasRows,
  is,
  isAnyOf,
  joinedOn,
  lockFor,
  lookUp,
  pick,
  readAll,
  readValue,
  rowsOf,
  select,
} from '@hearth/server/database';
import { refuse } from '@hearth/server/http';
import { raise } from '@hearth/server/outbox';
import type { SectionTable } from '@hearth/server/sections';
import { sql } from 'kysely';

/** Other passes of the same course whose credit this one's holder has, too close to it for both to count. */
function otherCredit(passId: string) {
  const [own, other] = [rowsOf(publishedPasses), rowsOf(publishedPasses)];
  const tooClose = sql<boolean>`coalesce(least(${own.date}, ${other.date}) + make_interval(months => ${own.repeatMonths}) > greatest(${own.date}, ${other.date}), true)`;
  return select()
    .from(own)
    .innerJoin(
      other,
      joinedOn(
        is(other.providerId, own.providerId),
        is(other.courseId, own.courseId),
        is(other.holderId, own.holderId),
      ),
    )
    .where(and(is(own.id, passId), compare(other.id, '<>', own.id), tooClose));
}

/** The credit of an online course can go to another adult, or be restored, but nobody may hold it twice. */
export const afterCreditChange: SectionTable['afterChange'] = async (
  tx,
  id,
  { memberId, voidReason },
) => {
  if (!memberId && !voidReason) return;
  const providerId = await readValue(tx, lookUp(publishedPasses, 'providerId', id));
  if (!providerId) return;
  if (memberId && !(await adultsOf(tx, providerId)).some((adult) => adult.id === memberId.to))
    throw refuse('memberId', 'Choose an adult of this home');
  await lockFor(tx, `quizzes of ${providerId}`);
  if (await hasRows(tx, otherCredit(id)))
    throw refuse('memberId', 'This person already has the credit for this course');
  await raise(tx, creditMoved, { passId: id });
};

/** A file cannot do either. */
export const checkCreditImport: SectionTable['checkImport'] = async (db, rows) => {
  const [credit, passed] = [rowsOf(publishedTraining), rowsOf(publishedPasses)];
  const passes = await readAll(
    db,
    select(pick(credit, 'id', 'memberId', 'void'))
      .from(credit)
      .innerJoin(passed, joinedOn(is(passed.id, credit.id)))
      .where(
        isAnyOf(
          credit.id,
          rows.map(({ row }) => row.id),
        ),
      ),
  );
  const stored = new Map(passes.map((pass) => [pass.id, pass]));
  return rows.flatMap(({ line, row }) => {
    const pass = stored.get(row.id);
    if (!pass || (pass.memberId === row['memberId'] && (!pass.void || row['voidReason'])))
      return [];
    return {
      line,
      field: 'memberId',
      message: "An online course's credit is moved or restored on the home's Training page.",
    };
  });
};
