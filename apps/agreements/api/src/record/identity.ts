import type { StepKind } from '@hearth/agreements-contract';
import { dateIn, formatDay, type Caller } from '@hearth/contracts';
import { publishedUsers } from '@hearth/gateway-contract';
import type { ProvenBy } from '@hearth/server/access';
import { AuditEntry } from '@hearth/server/audit';
import {
  ago,
  and,
  compare,
  is,
  lookUp,
  readAll,
  readValue,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import type { Step } from '../agreements/entities';

/** Who takes a step. Without a caller, Hearth does. */
export interface Party {
  caller: Pick<Caller, 'id' | 'name' | 'signedInWith'> | null;
  ip: string | null;
  /** What a signer has given for this very step. */
  provenBy?: ProvenBy;
}

const signIns = {
  password: 'a password',
  'two-step': 'a password and a two-step code',
  passkey: 'a passkey',
  sso: 'a work account',
};

const proofs: Record<ProvenBy, string> = {
  password: 'Typed the password for this step.',
  passkey: 'Confirmed this step with a passkey, on a device that they unlocked.',
};

const LATELY_DAYS = 90;
const STAFF_STEPS: StepKind[] = ['issue', 'file-paper', 'acknowledge', 'withdraw'];

/** Staff who issue a temporary password know it, so a record must say if that happened lately. */
async function temporaryPasswords(db: Db, userId: string, timeZone: string): Promise<string> {
  const entry = rowsOf(AuditEntry);
  const issued = await readAll(
    db,
    select({ name: lookUp(publishedUsers, 'name', entry.actorId), at: entry.at })
      .from(entry)
      .where(
        and(
          is(entry.subjectId, userId),
          is(entry.action, 'user.temporary-password'),
          compare(entry.at, '>', ago(`${LATELY_DAYS} days`)),
        ),
      )
      .orderBy(entry.at),
  );
  const told = issued.map(
    ({ name, at }) =>
      `${name ?? 'Staff'} issued a temporary password for this login on ${formatDay(dateIn(timeZone, at))}.`,
  );
  return told.length > 0
    ? `${told.join(' ')} It had been changed by the time of this step.`
    : `No temporary password was issued in the ${LATELY_DAYS} days before.`;
}

/** How the portal knew who took a step, and from where. The family reads this, so of staff it tells neither login nor address. */
export async function identify(
  db: Db,
  { caller, ip, provenBy }: Party,
  kind: StepKind,
  timeZone: string,
): Promise<Pick<Step, 'identified' | 'ip'>> {
  if (!caller) return { identified: 'Automatic', ip: null };
  if (STAFF_STEPS.includes(kind)) return { identified: 'Signed in as a staff member.', ip: null };
  const username = await readValue(db, lookUp(publishedUsers, 'username', caller.id));
  const { signedInWith = 'password' } = caller;
  const signedIn = `Signed in as "${username}" with ${signIns[signedInWith]}.`;
  if (!provenBy) return { identified: signedIn, ip };
  const temporary = await temporaryPasswords(db, caller.id, timeZone);
  return { identified: `${signedIn} ${proofs[provenBy]} ${temporary}`, ip };
}
