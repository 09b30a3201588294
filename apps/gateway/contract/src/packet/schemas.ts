import { packetPeriod, ruleMessage } from '@hearth/contracts';
import * as z from 'zod';
import { PACKET_HOMES } from './limits';

export const packetOrder = packetPeriod.safeExtend({
  homes: z
    .string('Choose a home')
    .transform((ids) => [...new Set(ids.toLowerCase().split(','))])
    .pipe(
      z.array(z.guid('Choose a home')).max(PACKET_HOMES, {
        error: ruleMessage('A packet holds at most {{max}} homes', { max: PACKET_HOMES }),
      }),
    )
    .describe('Their ids, with commas between them'),
});
export type PacketOrder = z.infer<typeof packetOrder>;

export const packetProgressSchema = z.object({
  run: z
    .object({
      id: z.uuid(),
      state: z.enum(['running', 'done', 'canceled', 'failed']),
      homes: z.int(),
      homesDone: z.number().describe('With the share of the one in hand'),
      files: z.int(),
      lost: z.int().describe('Parts and files that the index lists as missing from the packet'),
    })
    .nullable(),
});
export type PacketRun = NonNullable<z.infer<typeof packetProgressSchema>['run']>;
