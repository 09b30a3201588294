import type { Caller } from '@hearth/contracts';
import { audit, Platform, Problem } from '@hearth/server';
import { Injectable } from '@nestjs/common';
import { RateLimiterPostgres, RateLimiterRes } from 'rate-limiter-flexible';
import { passwordMatches } from '../accounts/passwords';
import { hashToken } from '../accounts/tokens';
import { findCaller, findUser } from '../accounts/users';

const WINDOW_MINUTES = 15;
/** Wrong guesses allowed in a window. A stranger at one address cannot use up an account's. */
const allowance = { address: 50, accountAtAddress: 10, account: 30 };
type Counter = keyof typeof allowance;

/** Checks passwords, and counts the wrong ones in the database so that every gateway sees them. */
@Injectable()
export class SignIn {
  private readonly limiters: [Counter, RateLimiterPostgres][];

  constructor(private readonly platform: Platform) {
    // Unnamed statements, since named ones collide on PGlite's one connection.
    const query = ({ text, values }: { text: string; values: unknown[] }) =>
      platform.db.query(text, values).then((rows: unknown[]) => ({ rows }));
    this.limiters = Object.entries(allowance).map(([counter, points]) => [
      counter as Counter,
      new RateLimiterPostgres({
        storeClient: { query },
        storeType: 'client',
        schemaName: 'gateway',
        tableName: 'throttles',
        tableCreated: true,
        keyPrefix: counter,
        duration: WINDOW_MINUTES * 60,
        points,
      }),
    ]);
  }

  async check(typedLogin: string, password: string, ip: string): Promise<Caller> {
    const db = this.platform.db.manager;
    const login = typedLogin.toLowerCase();
    const user = await findUser(db, login);
    const account = user?.id ?? hashToken(login);
    const keys = { address: ip, accountAtAddress: `${account} ${ip}`, account };

    // Counted before the check and given back after, so that guesses sent together all count.
    for (const [counter, limiter] of this.limiters) {
      await limiter.consume(keys[counter]).catch((refusal: unknown) => {
        if (!(refusal instanceof RateLimiterRes)) throw refusal;
        throw new Problem(429, `Too many tries. Wait ${WINDOW_MINUTES} minutes, then try again.`);
      });
    }
    const matches = await passwordMatches(user?.passwordHash, password);
    const caller = user && matches && (await findCaller(db, user.id));
    if (!caller) {
      await audit(db, { caller: null, ip }, { action: 'session.refuse', subjectId: user?.id });
      throw new Problem(401, 'Invalid credentials');
    }
    for (const [counter, limiter] of this.limiters) await limiter.reward(keys[counter]);
    return caller;
  }
}
