import { creditMoved } from '@hearth/provider-records-contract';
import { adultsOf } from '@hearth/server/access';
import { lockFor } from '@hearth/server/database';
import { refuse } from '@hearth/server/http';
import { raise } from '@hearth/server/outbox';
import type { SectionTable } from '@hearth/server/sections';

const PASSES = 'content_management.published_passes';

/** Another pass of the same course whose credit the holder of the pass `$1` has, too close to it for both to count. */
const OTHER_CREDIT = `
  SELECT FROM ${PASSES} own JOIN ${PASSES} other USING (provider_id, course_id, holder_id)
  WHERE own.id = $1 AND other.id <> own.id
    AND coalesce(least(own.date, other.date) + make_interval(months => own.repeat_months) > greatest(own.date, other.date), true)`;

/** The credit of an online course can go to another adult, or be restored, but nobody may hold it twice. */
export const afterCreditChange: SectionTable['afterChange'] = async (
  tx,
  id,
  { memberId, voidReason },
) => {
  if (!memberId && !voidReason) return;
  const [pass] = await tx.query<{ providerId: string }[]>(
    `SELECT provider_id AS "providerId" FROM ${PASSES} WHERE id = $1`,
    [id],
  );
  if (!pass) return;
  if (memberId && !(await adultsOf(tx, pass.providerId)).some((adult) => adult.id === memberId.to))
    throw refuse('memberId', 'Choose an adult of this home');
  await lockFor(tx, `quizzes of ${pass.providerId}`);
  if ((await tx.query<unknown[]>(OTHER_CREDIT, [id])).length > 0)
    throw refuse('memberId', 'This person already has the credit for this course');
  await raise(tx, creditMoved, { passId: id });
};

/** A file cannot do either. */
export const checkCreditImport: SectionTable['checkImport'] = async (db, rows) => {
  const passes = await db.query<{ id: string; memberId: string | null; void: boolean }[]>(
    `SELECT id, r.member_id AS "memberId", void FROM provider_records.published_training r JOIN ${PASSES} USING (id) WHERE id = ANY($1)`,
    [rows.map(({ row }) => row.id)],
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
