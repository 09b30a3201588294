import { subscribers, type EventName, type Events, type ServiceName } from '@hearth/contracts';
import { IsNull } from 'typeorm';
import type { Db } from '../database/database';
import type { Platform } from '../platform/platform';
import { enqueue, OutboxEntry } from './outbox';
import { consume } from './queues';

export type Handlers = {
  [Name in EventName]?: (tx: Db, data: Events[Name], platform: Platform) => Promise<void>;
};

/** Tells each subscribing service, once the transaction commits and `dueAt`, if given, has come. */
export async function raise<Name extends EventName>(
  tx: Db,
  name: Name,
  data: Events[Name],
  dueAt?: Date,
) {
  for (const service of subscribers[name]) await enqueue(tx, service, { name, data }, { dueAt });
}

/** An event is marked done in its handler's transaction, so one that arrives twice acts once. */
export function handleEvents(
  platform: Platform,
  { name, handlers }: { name: ServiceName; handlers: Handlers },
) {
  return consume(platform, name, ({ id, payload }) =>
    platform.db.transaction(async (tx) => {
      const event = payload as { name: EventName; data: never };
      const handler = handlers[event.name];
      if (!handler) throw new Error(`${name} does not handle ${event.name}`);
      const { affected } = await tx.update(
        OutboxEntry,
        { id, doneAt: IsNull() },
        { doneAt: new Date() },
      );
      if (affected) await handler(tx, event.data, platform);
    }),
  );
}
