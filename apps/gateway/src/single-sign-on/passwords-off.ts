import type { Visit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { refuse } from '@hearth/server/http';
import { keepingAnAdmin } from '../staff/last-admin';

/** Only an Admin who has just shown that single sign-on works may turn them off, so one can always get in. */
export async function endStaffPasswords(tx: Db, { caller }: Visit): Promise<void> {
  if (caller.signedInWith !== 'sso')
    throw refuse(
      'staffPasswordsOff',
      'First log in with your own work account, to show that single sign-on works',
    );
  await keepingAnAdmin(tx, () =>
    tx.query(
      `DELETE FROM gateway.sessions USING gateway.users
     WHERE users.id = user_id AND member_id IS NULL AND audit_until IS NULL AND method IN ('password', 'two-step')`,
    ),
  );
}
