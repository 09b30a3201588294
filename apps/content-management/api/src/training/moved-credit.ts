import { coursePassed, type ContentValues } from '@hearth/content-management-contract';
import type { DataOf } from '@hearth/contracts';
import type { creditMoved } from '@hearth/provider-records-contract';
import type { Db } from '@hearth/server/database';
import { orderPdf, raise } from '@hearth/server/outbox';
import { Version } from '../items/entities';
import { certificateOf } from './certificate';
import { Attempt } from './entities';

/** The wrong adult was picked for a quiz, so the pass and its certificate follow the credit to the right one. */
export async function followCredit(
  tx: Db,
  { passId: id }: DataOf<typeof creditMoved>,
): Promise<void> {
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
  await raise(tx, coursePassed, { passId: id, replaces: pass.pdfId });
}
