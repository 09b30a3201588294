import { can, MANAGE_AGENCY, type Caller } from '@hearth/contracts';
import type { NewSavedReply, SavedReplyChange } from '@hearth/gateway-contract';
import type { Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { lockFor, updateVersion, type Db } from '@hearth/server/database';
import { changedSinceSent, found, Problem } from '@hearth/server/http';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { User } from '../accounts/account.entities';

const MAX_PER_PERSON = 100;

/** Words that a staff member often writes. */
@Entity({ schema: 'gateway', name: 'saved_replies' })
@Index(['authorId'])
export class SavedReply {
  @PrimaryColumn('uuid') id!: string;
  @Column('integer', { default: 1 }) version!: number;
  @Column('uuid') @ForeignKey(() => User) authorId!: string;
  @Column('text') title!: string;
  @Column('text') text!: string;
  @Column('boolean') shared!: boolean;
}

const offeredTo = ({ id }: Caller) => [{ authorId: id }, { shared: true }];

const mayEdit = (caller: Caller, { authorId }: SavedReply) =>
  authorId === caller.id || can(caller, MANAGE_AGENCY);

export async function listSavedReplies(db: Db, { caller }: Visit) {
  const replies = await db.findBy(SavedReply, offeredTo(caller));
  return replies
    .toSorted((a, b) => a.title.localeCompare(b.title))
    .map((reply) => ({ ...reply, editable: mayEdit(caller, reply) }));
}

export async function saveReply(tx: Db, visit: Visit, reply: NewSavedReply) {
  const authorId = visit.caller.id;
  await lockFor(tx, `saved replies of ${authorId}`);
  if (await tx.existsBy(SavedReply, { ...reply, authorId })) return;
  if (await tx.existsBy(SavedReply, { id: reply.id })) throw changedSinceSent();
  if ((await tx.countBy(SavedReply, { authorId })) >= MAX_PER_PERSON)
    throw new Problem(422, 'You have 100 saved replies. Delete one first.');
  await tx.insert(SavedReply, { ...reply, authorId });
  await audit(tx, visit, { action: 'saved-reply.create', subjectId: reply.id });
}

async function requireEditable(tx: Db, { caller }: Visit, id: string) {
  const offered = offeredTo(caller).map((which) => ({ ...which, id }));
  if (!mayEdit(caller, found(await tx.findOneBy(SavedReply, offered))))
    throw new Problem(403, 'Only its author or an Admin can change this saved reply.');
}

export async function changeSavedReply(
  tx: Db,
  visit: Visit,
  id: string,
  { version, ...entered }: SavedReplyChange,
) {
  await requireEditable(tx, visit, id);
  await updateVersion(tx, SavedReply, { id, version }, entered);
  await audit(tx, visit, { action: 'saved-reply.update', subjectId: id });
}

export async function removeSavedReply(tx: Db, visit: Visit, id: string) {
  await requireEditable(tx, visit, id);
  await tx.delete(SavedReply, { id });
  await audit(tx, visit, { action: 'saved-reply.remove', subjectId: id });
}
