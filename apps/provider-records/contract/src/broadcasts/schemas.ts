import { bodySchema, instant, maybe, pageOf, text } from '@hearth/contracts';
import * as z from 'zod';
import { audienceFields, broadcastFields } from './fields';

const ofHomes = {
  counties: z.array(text(100)).max(500).default([]).describe('Like "Sedgwick, KS"'),
  workerIds: z.array(z.uuid()).max(1000).default([]),
};

/** An empty list leaves no home out. A home must be in each list that is not. */
export const audienceSchema = bodySchema(audienceFields, ofHomes);
export type BroadcastAudience = z.output<typeof audienceSchema>;

export const newBroadcastSchema = bodySchema(broadcastFields, { id: z.uuid(), ...ofHomes });
export type NewBroadcast = z.output<typeof newBroadcastSchema>;

export const audienceChoicesSchema = z.object({
  counties: z.array(z.string()),
  workers: z.array(z.object({ id: z.uuid(), name: z.string() })),
});

export const audienceSizeSchema = z.object({
  homes: z.int(),
  withoutLogin: z.int().describe('Those of them that it cannot reach'),
});

const summary = z.object({
  id: z.uuid(),
  text: z.string(),
  spanish: maybe,
  urgent: z.boolean(),
  sentBy: z.string(),
  sentAt: instant,
  withdrawnAt: instant.nullable(),
});

export const broadcastsSchema = pageOf(summary);

export const broadcastSchema = summary.extend({
  homes: z.int().describe("Within the caller's reach"),
  read: z.int().describe('Those where someone has read it in the portal'),
  mayWithdraw: z.boolean(),
});

export const unreadHomesSchema = pageOf(
  z.object({
    id: z.uuid(),
    name: z.string(),
    phone: maybe,
    workerName: maybe,
    hasLogin: z.boolean(),
  }),
);
