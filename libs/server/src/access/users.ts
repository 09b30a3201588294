import type { Caller } from '@hearth/contracts';
import type { Db } from '../database/database';

/** When the caller signed in the time before this one, if ever. */
export async function previousSignIn(db: Db, { id }: Caller): Promise<Date | null> {
  const [user] = await db.query<{ at: Date | null }[]>(
    'SELECT previous_sign_in_at AS at FROM gateway.published_users WHERE id = $1',
    [id],
  );
  return user?.at ?? null;
}
