import type { StepKind } from '@hearth/agreements-contract';
import { dateIn, formatDay } from '@hearth/contracts';
import type { Db } from '@hearth/server/database';
import { found } from '@hearth/server/http';
import type { Step } from '../agreements/entities';

const LATELY_DAYS = 90;
const STAFF_STEPS: StepKind[] = ['issue', 'file-paper', 'acknowledge', 'withdraw'];

/** Staff who issue a temporary password know it, so a record must say if that happened lately. */
async function temporaryPasswords(db: Db, userId: string, timeZone: string): Promise<string> {
  const issued = await db.query<{ name: string | null; at: Date }[]>(
    `SELECT staff.name, at FROM shared.audit LEFT JOIN gateway.published_users staff ON staff.id = actor_id
     WHERE subject_id = $1 AND action = 'user.temporary-password' AND at > now() - make_interval(days => $2)
     ORDER BY at`,
    [userId, LATELY_DAYS],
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
  { caller, ip }: { caller: { id: string } | null; ip: string | null },
  kind: StepKind,
  timeZone: string,
): Promise<Pick<Step, 'identified' | 'ip'>> {
  if (!caller) return { identified: 'Automatic', ip: null };
  if (STAFF_STEPS.includes(kind)) return { identified: 'Signed in as a staff member.', ip: null };
  const [user] = await db.query<{ username: string; twoStep: boolean }[]>(
    'SELECT username, two_step AS "twoStep" FROM gateway.published_users WHERE id = $1',
    [caller.id],
  );
  const { username, twoStep } = found(user);
  const signedIn = `Signed in as "${username}" with a password${twoStep ? ' and a two-step code' : ''}.`;
  if (kind !== 'sign' && kind !== 'reject') return { identified: signedIn, ip };
  const temporary = await temporaryPasswords(db, caller.id, timeZone);
  return { identified: `${signedIn} Typed the password again for this step. ${temporary}`, ip };
}
