import type { DomainName, PortalEvent } from '@hearth/contracts';
import { IsNull } from 'typeorm';
import type { Db } from '../database/database';
import type { Platform } from '../platform/platform';
import { enqueue, OutboxEntry } from './outbox';
import { consume } from './queues';

export interface Handler {
  event: string;
  handle(tx: Db, data: never, platform: Platform): Promise<void>;
}

export const on = <Data>(
  { name }: PortalEvent<Data>,
  handle: (tx: Db, data: Data, platform: Platform) => Promise<void>,
): Handler => ({ event: name, handle });

/** Tells each subscribing service, once the transaction commits and `dueAt`, if given, has come. */
export async function raise<Data>(
  tx: Db,
  { name, subscribers }: PortalEvent<Data>,
  data: NoInfer<Data>,
  dueAt?: Date,
) {
  for (const service of subscribers) await enqueue(tx, service, { name, data }, { dueAt });
}

/** An event is marked done in its handler's transaction, so one that arrives twice acts once. */
export function handleEvents(
  platform: Platform,
  { name, handlers }: { name: DomainName; handlers: Handler[] },
) {
  return consume(platform, name, ({ id, payload }) =>
    platform.db.transaction(async (tx) => {
      const event = payload as { name: string; data: never };
      const handler = handlers.find((one) => one.event === event.name);
      if (!handler) throw new Error(`${name} does not handle ${event.name}`);
      const { affected } = await tx.update(
        OutboxEntry,
        { id, doneAt: IsNull() },
        { doneAt: new Date() },
      );
      if (affected) await handler.handle(tx, event.data, platform);
    }),
  );
}
