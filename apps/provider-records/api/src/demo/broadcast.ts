import { randomUUID } from 'node:crypto';
import type { Caller } from '@hearth/contracts';
import { hearth, known } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { sendBroadcast } from '../broadcasts/send-broadcast';

export async function seedBroadcast(tx: Db, caller: Caller): Promise<void> {
  const visit = { ...hearth, caller, reach: await known.reach.answer(tx, caller) };
  await sendBroadcast(tx, visit, {
    id: randomUUID(),
    text: 'Our office is closed on Friday for training. The on-call line answers as always.',
    spanish:
      'Nuestra oficina cierra el viernes por capacitación. La línea de guardia atiende como siempre.',
    ...{ urgent: false, states: [], counties: [], types: [], workerIds: [] },
  });
}
