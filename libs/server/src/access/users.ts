import type { Caller } from '@hearth/contracts';
import type { Db } from '../database/database';
import { readAll, readValue } from '../database/read';
import { joinedOn, select } from '../database/select';
import { and, exists, is, lookUp, not, or, type Operand } from '../database/sql';
import { pick, rowsOf, type Columns } from '../database/tables';
import { known } from './known';

/** When the caller signed in the time before this one, if ever. */
export const previousSignIn = (db: Db, { id }: Caller) =>
  readValue(db, lookUp(known.logins.answer, 'previousSignInAt', id));

export const canSignIn = (login: Columns<Record<'hasPassword' | 'locked' | 'lapsed', boolean>>) =>
  and(login.hasPassword, not(login.locked), not(login.lapsed));

/** The logins that may know of what is personal to a member: their own, and that of whoever sent it. */
export async function personalLogins(db: Db, memberId: string | null, senderId: string) {
  const login = rowsOf(known.logins.answer);
  const theirs = select(pick(login, 'id'))
    .from(login)
    .where(or(is(login.memberId, memberId), is(login.id, senderId)));
  return (await readAll(db, theirs)).map(({ id }) => id);
}

/** Someone in the home can sign in, and so read what it is sent. */
export function hasLogin(providerId: Operand<string>) {
  const [member, login] = [rowsOf(known.members.answer), rowsOf(known.logins.answer)];
  return exists(
    select()
      .from(member)
      .innerJoin(login, joinedOn(is(login.memberId, member.id), canSignIn(login)))
      .where(and(is(member.providerId, providerId), member.active)),
  );
}
