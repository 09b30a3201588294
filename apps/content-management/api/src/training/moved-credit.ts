import type { ContentValues, Events } from '@hearth/contracts';
import { orderPdf, raise, type Db } from '@hearth/server';
import { Version } from '../items/entities';
import { certificateOf } from './certificate';
import { Attempt } from './entities';

/** The wrong adult was picked for a quiz, so the pass and its certificate follow the credit to the right one. */
export async function followCredit(tx: Db, { passId: id }: Events['credit.moved']): Promise<void> {
  const [holder] = await tx.query<Pick<Attempt, 'memberId' | 'memberName'>[]>(
    `SELECT member.id AS "memberId", member.name AS "memberName" FROM content_management.published_passes pass
     JOIN provider_records.published_members member ON member.id = holder_id AND holder_id <> pass.member_id WHERE pass.id = $1`,
    [id],
  );
  if (!holder) return;
  const pass = await tx.findOneByOrFail(Attempt, { id });
  const { courseId: itemId, version, providerId } = pass;
  // Of a course that has been deleted, the pass has kept enough.
  const course = itemId ? (await tx.findOneByOrFail(Version, { itemId, version })).fields : pass;
  const order = certificateOf(course as ContentValues, { ...pass, ...holder });
  const pdfId = await orderPdf(tx, { ...order, providerId });
  await tx.update(Attempt, id, { ...holder, pdfId });
  await raise(tx, 'course.passed', { passId: id, replaces: pass.pdfId });
}
