import { isDeepStrictEqual } from 'node:util';
import { verbatim, type DataOf } from '@hearth/contracts';
import { accountPaths } from '@hearth/gateway-contract';
import {
  broadcastDue,
  broadcastNotices,
  publishedHomes,
  type NewBroadcast,
} from '@hearth/provider-records-contract';
import { known, namesAnyChild, type Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { and, execute, lockFor, readValue, rowsOf, select, type Db } from '@hearth/server/database';
import { changedSinceSent, Problem, refuse } from '@hearth/server/http';
import { notify, takeBackNotices } from '@hearth/server/notices';
import { raise } from '@hearth/server/outbox';
import { sql } from 'kysely';
import { IsNull, MoreThan } from 'typeorm';
import { audienceSize, isInAudience, isTheirs } from './audience';
import { Broadcast, BroadcastHome } from './entities';
import { getBroadcast } from './read-broadcasts';

/** So many at a turn, between which the service's other events have theirs. */
const HOMES_AT_ONCE = 200;

/** A sealed child's too, though that tells the sender something. It comes last, so that a guess which misses is sent. */
async function refuseNames(tx: Db, texts: Record<string, string | null>) {
  for (const [field, words] of Object.entries(texts))
    if (words && (await readValue(tx, namesAnyChild(sql.val(words)))))
      throw refuse(
        field,
        "This reads like a child's name. Take it out, since many homes will read this",
      );
}

/** It answers once the homes are listed. They are told afterward. */
export async function sendBroadcast(tx: Db, visit: Visit, broadcast: NewBroadcast) {
  const { id, text, spanish, urgent, ...audience } = broadcast;
  const { caller, reach } = visit;
  await lockFor(tx, id);
  const sent = { id, text, spanish, urgent, audience, senderId: caller.id };
  const earlier = await tx.findOneBy(Broadcast, { id });
  if (earlier && !isDeepStrictEqual({ ...earlier }, { ...earlier, ...sent }))
    throw changedSinceSent();
  if (earlier) return getBroadcast(tx, visit, id);

  const { homes } = await audienceSize(tx, reach, audience);
  if (homes === 0) throw new Problem(422, 'No home matches all that you chose.');
  await refuseNames(tx, { text, spanish });

  await tx.insert(Broadcast, sent);
  const home = rowsOf(publishedHomes);
  // A storm concerns a sealed home too. It is told, and the sender is not told of it.
  const chosen = select({ id: sql`${id}::uuid`, providerId: home.id })
    .from(home)
    .where(and(isInAudience(home, audience), reach.cases !== 'all' && isTheirs(reach, home.id)));
  await execute(
    tx,
    sql`INSERT INTO provider_records.broadcast_homes (broadcast_id, provider_id) ${chosen}`,
  );
  await raise(tx, broadcastDue, { id });
  await audit(tx, visit, { action: 'broadcast.send', subjectId: id, details: { homes, urgent } });
  return getBroadcast(tx, visit, id);
}

export async function tellNextHomes(tx: Db, { id, after }: DataOf<typeof broadcastDue>) {
  await lockFor(tx, id);
  const broadcast = await tx.findOneBy(Broadcast, { id, withdrawnAt: IsNull() });
  if (!broadcast) return;
  const { text, spanish, urgent, senderId } = broadcast;
  const next = await tx.find(BroadcastHome, {
    where: { broadcastId: id, ...(after && { providerId: MoreThan(after) }) },
    order: { providerId: 'ASC' },
    take: HOMES_AT_ONCE,
  });
  const family = next.map(({ providerId }) => providerId);
  const people = await known.recipients.answer(tx, { homes: family });
  const wordsFor = ({ language }: (typeof people)[number]) =>
    (language === 'es' && spanish) || text;
  for (const words of new Set(people.map(wordsFor))) {
    const logins = people.filter((one) => wordsFor(one) === words).map((one) => one.id);
    await notify(
      tx,
      { family, logins },
      {
        ...{ kind: broadcastNotices, urgent, bulk: true, about: id, senderId },
        title: { text: urgent ? 'Urgent news from the agency' : 'News from the agency' },
        text: verbatim(words),
        link: accountPaths.notices,
      },
    );
  }
  if (family.length === HOMES_AT_ONCE) await raise(tx, broadcastDue, { id, after: family.at(-1) });
}

export async function withdrawBroadcast(tx: Db, visit: Visit, id: string): Promise<void> {
  await lockFor(tx, id);
  const { mayWithdraw, withdrawnAt } = await getBroadcast(tx, visit, id);
  if (withdrawnAt) return;
  if (!mayWithdraw) throw new Problem(403, 'Ask whoever sent it, or an Admin, to take it back.');
  await tx.update(Broadcast, id, { withdrawnAt: () => 'now()' });
  await takeBackNotices(tx, id);
  await audit(tx, visit, { action: 'broadcast.withdraw', subjectId: id });
}
