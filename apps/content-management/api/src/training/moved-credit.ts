import { coursePassed, publishedPasses } from '@hearth/content-management-contract';
import type { DataOf } from '@hearth/contracts';
import { publishedMembers, type creditMoved } from '@hearth/provider-records-contract';
import { compare, is, joinedOn, readFirst, rowsOf, select, type Db } from '@hearth/server/database';
import { orderPdf, raise } from '@hearth/server/outbox';
import { certificateOf, courseOf } from './certificate';
import { Attempt } from './entities';

/** The wrong adult was picked for a quiz, so the pass and its certificate follow the credit to the right one. */
export async function followCredit(
  tx: Db,
  { passId: id }: DataOf<typeof creditMoved>,
): Promise<void> {
  const [moved, member] = [rowsOf(publishedPasses), rowsOf(publishedMembers)];
  const holder = await readFirst(
    tx,
    select({ memberId: member.id, memberName: member.name })
      .from(moved)
      .innerJoin(
        member,
        joinedOn(is(member.id, moved.holderId), compare(moved.holderId, '<>', moved.memberId)),
      )
      .where(is(moved.id, id)),
  );
  if (!holder) return;
  const pass = await tx.findOneByOrFail(Attempt, { id });
  const order = certificateOf(await courseOf(tx, pass), { ...pass, ...holder });
  const pdfId = await orderPdf(tx, { ...order, providerId: pass.providerId });
  await tx.update(Attempt, id, { ...holder, pdfId });
  await raise(tx, coursePassed, { passId: id, replaces: pass.pdfId });
}
