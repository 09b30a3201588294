import { add } from 'date-fns/add';
import { isFuture } from 'date-fns/isFuture';
import { isPast } from 'date-fns/isPast';
import type { Caller } from '@hearth/contracts';
import type { SignInForm } from '@hearth/gateway-contract';
import type { Visit } from '@hearth/server/access';
import { Problem, refuse } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Injectable } from '@nestjs/common';
import { User } from '../accounts/account.entities';
import { passwordMatches } from '../accounts/passwords';
import { spendAppCode, spendRecoveryCode } from '../accounts/two-step';
import { findUser } from '../accounts/users';
import { needsSecondStep, passwordIsAllowed, passwordsAreOff } from '../accounts/ways-in';
import { hasPasskey } from '../passkeys/passkeys';
import { admissibleCaller, invalidCredentials, refused, type Admission } from './admit';
import { Throttles } from './throttles';

const TEMPORARY_PASSWORD = { days: 7 };
const JUST_NOW = { minutes: 10 };

const askForCode = (message: string) => new Problem(401, message, [{ field: 'code', message }]);

export const isNewSession = ({ signedInAt = '' }: Caller) => isFuture(add(signedInAt, JUST_NOW));

/** A sign-in without a password stands in for the current password, for a few minutes. */
export const hasJustSignedIn = (caller: Caller) =>
  (caller.signedInWith === 'passkey' || caller.signedInWith === 'sso') && isNewSession(caller);

/** Every check of a password goes through here, and so through the throttles. */
@Injectable()
export class SignIn {
  constructor(
    private readonly platform: Platform,
    private readonly throttles: Throttles,
  ) {}

  async check({ login: typed, password, code }: SignInForm, ip: string): Promise<Admission> {
    const db = this.platform.db.manager;
    const login = typed.toLowerCase();
    const user = await findUser(db, login);
    const guessed = (isRight: () => Promise<boolean>) =>
      this.throttles.atSignIn(user ?? login, ip, isRight);

    if (!(await guessed(() => passwordMatches(user?.passwordHash, password))) || !user)
      throw await refused(db, ip, user?.id, invalidCredentials());
    const caller = await admissibleCaller(db, user, ip);
    const obstacle = await this.obstacle(user);
    if (obstacle) throw await refused(db, ip, user.id, obstacle);
    if (!user.twoStep) return { caller, user, method: 'password' };
    if (!code) throw askForCode('Enter the code from your authenticator app');
    if (!(await guessed(() => this.spendCode(user, code))))
      throw await refused(db, ip, user.id, askForCode('This code is wrong or has been used'));
    return { caller, user, method: 'two-step' };
  }

  /** The signed-in user, once they have typed their password again or have just signed in without one. */
  async confirm({ caller, ip }: Visit, password: string | null, field = 'currentPassword') {
    const db = this.platform.db.manager;
    const user = await db.findOneByOrFail(User, { id: caller.id });
    if (password === null && hasJustSignedIn(caller)) return user;
    if (!user.passwordHash || !(await passwordIsAllowed(db, user.id)))
      throw new Problem(403, 'Log in again to make this change.');
    if (password === null) throw refuse(field, 'Enter your password');
    const isRight = () => passwordMatches(user.passwordHash, password);
    if (await this.throttles.whileSignedIn(user, ip ?? '', isRight)) return user;
    throw refuse(field, 'Invalid password');
  }

  /** Why the right password still does not let someone in. Nobody else learns of it. */
  private async obstacle(user: User): Promise<Problem | undefined> {
    const db = this.platform.db.manager;
    if (!(await passwordIsAllowed(db, user.id))) return passwordsAreOff(403);
    if (user.mustChangePassword && isPast(add(user.temporaryPasswordAt ?? 0, TEMPORARY_PASSWORD)))
      return new Problem(403, 'This temporary password has expired. Please call the agency.');
    if (user.twoStep || !(await needsSecondStep(db, user))) return undefined;
    // Otherwise whoever has the password could set up a second step of their own.
    if (await hasPasskey(db, user.id))
      return new Problem(
        403,
        'A password alone is not enough. Log in with your passkey, on a device that has it. If you have lost that, ask an Admin.',
      );
    if (user.ssoSubject && this.platform.settings.singleSignOn)
      return new Problem(403, 'A password alone is not enough. Log in with your work account.');
    return undefined;
  }

  private async spendCode(user: User, code: string): Promise<boolean> {
    const { db, secretKey } = this.platform;
    return (
      (await spendAppCode(db.manager, secretKey, user, code)) ||
      spendRecoveryCode(db.manager, user, code)
    );
  }
}
