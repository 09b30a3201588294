import { randomUUID } from 'node:crypto';
import { phrased } from '@hearth/contracts';
import type { Visit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { found, Problem } from '@hearth/server/http';
import { IsNull, Not } from 'typeorm';
import { mailNews } from '../accounts/account-mail';
import { auditUser, userForChange } from '../accounts/users';
import { needsSecondStep, passwordIsAllowed } from '../accounts/ways-in';
import { Session } from '../sessions/session.entities';
import { keepingAnAdmin } from '../staff/last-admin';
import type { NewKey } from './ceremonies';
import { Passkey } from './passkey.entity';
import { hasPasskey, removePasskeys } from './passkeys';

const MAX_PASSKEYS = 20;

export async function requireRoom(db: Db, userId: string): Promise<void> {
  if ((await db.countBy(Passkey, { userId })) < MAX_PASSKEYS) return;
  throw new Problem(
    422,
    phrased('A login can have {{max}} passkeys. Remove one first.', { max: MAX_PASSKEYS }),
  );
}

export async function addPasskey(
  tx: Db,
  visit: Visit,
  tokenHash: string,
  passkey: NewKey & { name: string },
) {
  const user = await userForChange(tx, visit.caller.id);
  const [id, userId] = [randomUUID(), user.id];
  await requireRoom(tx, userId);
  if (await tx.existsBy(Passkey, { credentialId: passkey.credentialId }))
    throw new Problem(409, 'This passkey has already been added.');
  await tx.insert(Passkey, { ...passkey, id, userId });

  // This session has now had its second step. Where one is required, those that have not must end.
  const byPasswordAlone = { userId, method: 'password', passkeyId: IsNull() } as const;
  await tx.update(Session, { ...byPasswordAlone, tokenHash }, { passkeyId: id });
  if (!user.twoStep && (await needsSecondStep(tx, user))) await tx.delete(Session, byPasswordAlone);

  await mailNews(tx, user, 'A passkey was added');
  await auditUser(tx, visit, userId, 'account.passkey-add', { passkey: passkey.name });
}

export async function renamePasskey(tx: Db, visit: Visit, id: string, name: string) {
  const passkey = found(await tx.findOneBy(Passkey, { id, userId: visit.caller.id }));
  if (passkey.name === name) return;
  await tx.update(Passkey, id, { name });
  await auditUser(tx, visit, passkey.userId, 'account.passkey-rename', {
    passkey: { from: passkey.name, to: name },
  });
}

/** Its device may be lost, so the other sessions in which it was added or used end with it. Twice is once. */
export async function removePasskey(tx: Db, visit: Visit, tokenHash: string, id: string) {
  const user = await userForChange(tx, visit.caller.id);
  if (!(await tx.existsBy(Passkey, { id, userId: user.id }))) return;
  await tx.delete(Session, { userId: user.id, passkeyId: id, tokenHash: Not(tokenHash) });
  const remove = () => removePasskeys(tx, visit, user.id, { id });
  await (user.roles.includes('Admin') ? keepingAnAdmin(tx, remove) : remove());

  const hasSecondStep = user.twoStep || user.ssoSubject || (await hasPasskey(tx, user.id));
  if (!hasSecondStep && (await needsSecondStep(tx, user)) && (await passwordIsAllowed(tx, user.id)))
    throw new Problem(
      409,
      'The agency requires a second step of staff. First add another passkey, or set up two-step sign-in.',
    );
  await mailNews(tx, user, 'A passkey was removed');
}
