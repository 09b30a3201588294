import { agencyToday, type Caller } from '@hearth/contracts';
import type { SignInForm } from '@hearth/gateway-contract';
import type { Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { Problem, refuse } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Injectable } from '@nestjs/common';
import { add } from 'date-fns/add';
import { isPast } from 'date-fns/isPast';
import { User } from '../accounts/account.entities';
import { passwordMatches } from '../accounts/passwords';
import { spendAppCode, spendRecoveryCode } from '../accounts/two-step';
import { findCaller, findUser, hasLapsed } from '../accounts/users';
import { Throttles } from './throttles';

const TEMPORARY_PASSWORD = { days: 7 };

/** Someone who has shown that they know this password. */
export interface Admission {
  caller: Caller;
  passwordHash: string | null;
}

const askForCode = (message: string) => new Problem(401, message, [{ field: 'code', message }]);

/** Why someone who knows the password still cannot come in. Nobody else learns of it. */
function obstacle({
  locked,
  auditUntil,
  mustChangePassword,
  temporaryPasswordAt,
}: User): Problem | undefined {
  if (locked) return new Problem(403, 'This login is locked. Please call the agency.');
  if (auditUntil && auditUntil < agencyToday())
    return new Problem(403, 'This login has ended. Please call the agency.');
  if (mustChangePassword && isPast(add(temporaryPasswordAt ?? 0, TEMPORARY_PASSWORD))) {
    return new Problem(403, 'This temporary password has expired. Please call the agency.');
  }
  return undefined;
}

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
    const refused = async (problem = new Problem(401, 'Invalid credentials')) => {
      await audit(db, { caller: null, ip }, { action: 'session.refuse', subjectId: user?.id });
      return problem;
    };

    const guessed = (isRight: () => Promise<boolean>) =>
      this.throttles.atSignIn(user ?? login, ip, isRight);

    if (!(await guessed(() => passwordMatches(user?.passwordHash, password))) || !user)
      throw await refused();
    const caller = await findCaller(db, user.id);
    if (!caller && (await hasLapsed(db, user.id)))
      throw await refused(
        new Problem(401, 'This login needs a new invitation. Please call the agency.'),
      );
    if (!caller || obstacle(user)) throw await refused(obstacle(user));
    if (user.twoStep) {
      if (!code) throw askForCode('Enter the code from your authenticator app');
      if (!(await guessed(() => this.spendCode(user, code))))
        throw await refused(askForCode('This code is wrong or has been used'));
    }
    return { caller, passwordHash: user.passwordHash };
  }

  /** The signed-in user, once they have typed their password again. */
  async confirm({ caller, ip }: Visit, password: string, field = 'currentPassword'): Promise<User> {
    const user = await this.platform.db.manager.findOneByOrFail(User, { id: caller.id });
    const isRight = () => passwordMatches(user.passwordHash, password);
    if (await this.throttles.whileSignedIn(user, ip ?? '', isRight)) return user;
    throw refuse(field, 'Invalid password');
  }

  private async spendCode(user: User, code: string): Promise<boolean> {
    const { db, secretKey } = this.platform;
    return (
      (await spendAppCode(db.manager, secretKey, user, code)) ||
      spendRecoveryCode(db.manager, user, code)
    );
  }
}
