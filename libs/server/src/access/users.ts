import type { Caller } from '@hearth/contracts';
import type { Db } from '../database/database';
import { readValue } from '../database/read';
import { joinedOn, select } from '../database/select';
import { and, exists, is, lookUp, not, type Operand } from '../database/sql';
import { rowsOf } from '../database/tables';
import { known } from './known';

/** When the caller signed in the time before this one, if ever. */
export const previousSignIn = (db: Db, { id }: Caller) =>
  readValue(db, lookUp(known.logins.answer, 'previousSignInAt', id));

/** Someone in the home can sign in, and so read what it is sent. */
export function hasLogin(providerId: Operand<string>) {
  const [member, login] = [rowsOf(known.members.answer), rowsOf(known.logins.answer)];
  return exists(
    select()
      .from(member)
      .innerJoin(
        login,
        joinedOn(
          is(login.memberId, member.id),
          login.hasPassword,
          not(login.locked),
          not(login.lapsed),
        ),
      )
      .where(and(is(member.providerId, providerId), member.active)),
  );
}
