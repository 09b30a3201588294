import { randomUUID } from 'node:crypto';
import type { Caller } from '@hearth/contracts';
import { ReplyPromise } from '@hearth/server/agency';
import type { Db } from '@hearth/server/database';
import { SavedReply } from '../replies/saved-replies';

const replies = [
  ['Looking into it', 'Thank you for telling me. I am looking into it, and will write again soon.'],
  ['Send a photo', 'Could you send a photo of it here? A clear one from your phone is enough.'],
] as const;

/** An on-call phone, and replies that a worker has shared. */
export async function seedDemoReplies(db: Db, { id: authorId }: Caller): Promise<void> {
  await db.update(ReplyPromise, { id: 1 }, { onCallPhone: '(316) 555-0100' });
  if (await db.existsBy(SavedReply, {})) return;
  await db.insert(
    SavedReply,
    replies.map(([title, text]) => ({ id: randomUUID(), authorId, title, text, shared: true })),
  );
}
