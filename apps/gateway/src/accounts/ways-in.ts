import { agencySettings, AgencySettings } from '@hearth/server/agency';
import {
  ago,
  and,
  compare,
  exists,
  hasRows,
  is,
  isSet,
  not,
  or,
  pick,
  rowsOf,
  scalar,
  select,
  type Db,
  type Table,
} from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { Passkey } from '../passkeys/passkey.entity';
import { User } from './account.entities';

/** Where staff passwords are off, an auditor keeps theirs, having no work account. `reset-admin` lets one Admin use theirs for a day. */
export function mayUsePassword(user: Table<User>) {
  const agency = rowsOf(AgencySettings);
  return or(
    isSet(user.memberId),
    isSet(user.auditUntil),
    not(scalar(select(pick(agency, 'staffPasswordsOff')).from(agency))),
    compare(user.rescuedAt, '>', ago('24 hours')),
  );
}

export function passwordIsAllowed(db: Db, userId: string): Promise<boolean> {
  const user = rowsOf(User);
  return hasRows(
    db,
    select()
      .from(user)
      .where(and(is(user.id, userId), mayUsePassword(user))),
  );
}

export async function requirePasswordAllowed(db: Db, userId: string): Promise<void> {
  if (!(await passwordIsAllowed(db, userId))) throw passwordsAreOff(409);
}

export const passwordsAreOff = (status: number) =>
  new Problem(status, 'Staff passwords are turned off. Staff log in with their work account.');

/** Whether they have set up a password, a passkey or a work account that lets them in. */
export function hasWayIn(user: Table<User>) {
  const passkey = rowsOf(Passkey);
  return or(
    and(isSet(user.passwordHash), mayUsePassword(user)),
    isSet(user.ssoSubject),
    exists(select().from(passkey).where(is(passkey.userId, user.id))),
  );
}

/** A code from an app, a passkey and single sign-on each meet this rule. */
export const needsSecondStep = async (db: Db, { memberId }: Pick<User, 'memberId'>) =>
  !memberId && (await agencySettings(db)).staffTwoStep;
