import { Limiter } from '@hearth/server/access';
import { AuditEntry } from '@hearth/server/audit';
import {
  ago,
  and,
  compare,
  hasRows,
  is,
  isAmong,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { hashToken, Platform } from '@hearth/server/platform';
import { Injectable } from '@nestjs/common';

/** Forgets the wrong guesses at a user's password, once its owner has been vouched for. */
export async function forgive(db: Db, userId: string): Promise<void> {
  await db.query('DELETE FROM shared.throttles WHERE strpos(key, $1) > 0', [`account:${userId}`]);
}

type Counter = [Limiter, key: string];

/** Counts wrong guesses at passwords and codes. */
@Injectable()
export class Throttles {
  private readonly address: Limiter;
  private readonly accountAtAddress: Limiter;
  private readonly account: Limiter;
  private readonly turns = new Map<string, Promise<unknown>>();

  constructor(private readonly platform: Platform) {
    this.address = new Limiter(platform.db, 'address', 50);
    this.accountAtAddress = new Limiter(platform.db, 'address-account', 10);
    this.account = new Limiter(platform.db, 'account', 30);
  }

  /** Whether a guess from the sign-in page is right. An unknown login is counted like a real one. */
  atSignIn(user: { id: string } | string, ip: string, isRight: () => Promise<boolean>) {
    return this.guess(user, ip, isRight, [[this.address, ip]]);
  }

  /** The same for someone who is signed in, whom the typos of others at their address do not stop. */
  whileSignedIn(user: { id: string }, ip: string, isRight: () => Promise<boolean>) {
    return this.guess(user, ip, isRight, []);
  }

  private async guess(
    user: { id: string } | string,
    ip: string,
    isRight: () => Promise<boolean>,
    others: Counter[],
  ) {
    const [userId, account] =
      typeof user === 'string' ? [null, hashToken(user)] : [user.id, user.id];
    const counters: Counter[] = [...others, [this.accountAtAddress, `${account} ${ip}`]];
    // Strangers elsewhere can use up the account's tries, but not for where its owner has been.
    if (!(await this.hasBeenAt(userId, ip))) counters.push([this.account, account]);
    const withEach = (act: 'requireRoom' | 'take') =>
      Promise.all(counters.map(([limiter, key]) => limiter[act](key)));

    return this.inTurn(`${account} ${ip}`, async () => {
      await withEach('requireRoom');
      const right = await isRight();
      // Asked again, so that guesses sent together learn nothing past the limit.
      await withEach(right ? 'requireRoom' : 'take');
      return right;
    });
  }

  private inTurn(key: string, work: () => Promise<boolean>): Promise<boolean> {
    const turn = (this.turns.get(key) ?? Promise.resolve()).then(work, work);
    this.turns.set(key, turn);
    return turn.finally(() => this.turns.get(key) === turn && this.turns.delete(key));
  }

  private hasBeenAt(userId: string | null, ip: string): Promise<boolean> {
    const entry = rowsOf(AuditEntry);
    const visits = select()
      .from(entry)
      .where(
        and(
          is(entry.actorId, userId),
          is(entry.ip, ip),
          isAmong(entry.action, ['session.start', 'account.reset']),
          compare(entry.at, '>', ago('90 days')),
        ),
      );
    return hasRows(this.platform.db.manager, visits);
  }
}
