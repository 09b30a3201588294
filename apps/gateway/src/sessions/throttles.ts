import { Limiter, Platform, type Db } from '@hearth/server';
import { Injectable } from '@nestjs/common';
import { hashToken } from '../accounts/tokens';

/** Forgets the wrong guesses at a user's password, once its owner has been vouched for. */
export async function forgive(db: Db, userId: string): Promise<void> {
  await db.query('DELETE FROM shared.throttles WHERE strpos(key, $1) > 0', [`account:${userId}`]);
}

/** Counts wrong guesses at passwords and codes. */
@Injectable()
export class Throttles {
  private readonly address: Limiter;
  private readonly accountAtAddress: Limiter;
  private readonly account: Limiter;

  constructor(private readonly platform: Platform) {
    this.address = new Limiter(platform.db, 'address', 50);
    this.accountAtAddress = new Limiter(platform.db, 'address-account', 10);
    this.account = new Limiter(platform.db, 'account', 30);
  }

  /** Runs `check`, which throws if the guess is wrong. An unknown login is counted like a real one. */
  async guess<Result>(
    user: { id: string } | string,
    ip: string,
    check: () => Promise<Result>,
  ): Promise<Result> {
    const [userId, account] =
      typeof user === 'string' ? [null, hashToken(user)] : [user.id, user.id];
    const counters: [Limiter, string][] = [
      [this.address, ip],
      [this.accountAtAddress, `${account} ${ip}`],
    ];
    // Strangers elsewhere can use up the account's tries, but not for where its owner has been.
    if (!(await this.hasBeenAt(userId, ip))) counters.push([this.account, account]);

    // Counted before the check and given back after, so that guesses sent together all count.
    for (const [limiter, key] of counters) await limiter.take(key);
    const result = await check();
    for (const [limiter, key] of counters) await limiter.giveBack(key);
    return result;
  }

  private async hasBeenAt(userId: string | null, ip: string): Promise<boolean> {
    const visits = await this.platform.db.query<unknown[]>(
      `SELECT FROM shared.audit
       WHERE actor_id = $1 AND ip = $2 AND action IN ('session.start', 'account.reset')
         AND at > now() - interval '90 days' LIMIT 1`,
      [userId, ip],
    );
    return visits.length > 0;
  }
}
