import {
  bodySchema,
  calendarDate,
  clockTime,
  instant,
  maybe,
  must,
  requiredText,
  storedShape,
  text,
  version,
  type ValuesOf,
} from '@hearth/contracts';
import * as z from 'zod';
import { countFields, medications, outcomes, timingFields } from './sections';

const orderMarks = {
  id: z.uuid().describe("While it is `pending`, its request's"),
  version: z.int(),
  pending: z.boolean().describe('A home has reported it, and staff have not yet accepted it'),
  timedAt: instant.describe('When it got its times. No dose is asked for from before then.'),
  earlierTimes: z
    .array(z.object({ times: z.string(), days: maybe, timedAt: z.string(), until: z.string() }))
    .describe('The times that it had before they were edited, each until a day'),
  replacesId: z.uuid().nullable().describe('The order that ended when this one began'),
  homeMayTime: z.boolean().describe('It has no times, or those that a home gave it'),
  openRequestId: z.uuid().nullable(),
};

export type Order = Omit<ValuesOf<typeof medications.fields>, 'days' | 'route'> &
  Record<'days' | 'route', string | null> &
  z.infer<z.ZodObject<typeof orderMarks>>;
const orderSchema = z
  .object({ ...storedShape(medications.fields), ...orderMarks })
  .meta({ id: 'MedicationOrder' });

const entry = {
  id: z.uuid(),
  orderId: z.uuid().nullable().describe('Null if it was imported'),
  medication: z.string(),
  strength: maybe,
  at: instant,
  date: z.string(),
  time: z.string(),
  by: maybe.describe('Null where another home recorded it'),
  ours: z.boolean().describe('This home recorded it, and may correct it'),
  voidReason: maybe,
};

const doseSchema = z
  .object({
    ...entry,
    dosage: maybe,
    outcome: z.enum(outcomes),
    reason: maybe,
    dueDate: maybe,
    dueTime: maybe,
    undoUntil: instant.nullable().describe('For the caller, if they recorded it'),
    double: z.boolean().describe('Another entry may be of the same dose'),
    pastLimit: z.boolean(),
    orderChanged: z.boolean().describe('Its order had changed or ended when it arrived'),
    addenda: z.array(
      z.object({
        at: instant,
        by: z.string(),
        text: z.string(),
        was: z.object({ outcome: z.enum(outcomes), date: z.string(), time: z.string() }).nullable(),
      }),
    ),
  })
  .meta({ id: 'Dose' });
export type Dose = z.infer<typeof doseSchema>;

const days = z.array(z.object({ beginDate: z.string(), endDate: maybe }));

const chart = {
  id: z.uuid(),
  firstName: z.string().describe('The whole name, where two children of a home share it'),
  orders: z.array(orderSchema) as unknown as z.ZodType<Order[]>,
  doses: z.array(doseSchema),
  stays: days.describe('In this home'),
  away: days.describe('Respites in other homes'),
};

export const homeDosesSchema = z.object({
  timeZone: z.string(),
  reminders: z.boolean().describe('The caller is reminded of doses that are due'),
  children: z.array(z.object(chart)),
});
export type HomeDoses = z.infer<typeof homeDosesSchema>;
export type ChildDoses = HomeDoses['children'][number];

const countSchema = z.object({
  ...entry,
  kind: z.enum(countFields.kind.options),
  quantity: z.number(),
  note: maybe,
  expected: z.number().nullable().describe('Of a count: what the record said was left'),
});
export type Count = z.infer<typeof countSchema>;

const month = z.string().regex(/^(19|2[01])\d\d-(0[1-9]|1[0-2])$/, 'Name a month like 2026-03');

export const monthQuery = z.object({ month: month.optional().describe('Without it, this one') });
export type MonthQuery = z.infer<typeof monthQuery>;

export const medicationRecordSchema = z.object({
  timeZone: z.string(),
  month: z.string(),
  ...chart,
  counts: z.array(countSchema),
  left: z.record(z.string(), z.number()).describe('Of each controlled order that has been counted'),
  signatures: z.array(
    z.object({
      by: z.string(),
      at: instant,
      mine: z.boolean(),
      outdated: z.boolean().describe("The home's entries have changed since"),
    }),
  ),
});
export type MedicationRecord = z.infer<typeof medicationRecordSchema>;

export const newDoseSchema = z.strictObject({
  id: z.uuid(),
  childId: z.uuid(),
  orderId: z.uuid(),
  seen: z
    .strictObject({
      medication: requiredText(200),
      strength: text(200).nullable(),
      dosage: text(200).nullable(),
    })
    .optional()
    .describe('The order as the giver read it. Without it, as it is now.'),
  due: z.strictObject({ date: calendarDate(), time: clockTime }).optional(),
  at: instant.describe('When it was given, which may be long before it is sent'),
  outcome: z.enum(outcomes),
  reason: text(500).nullish().describe('Required unless it was given here'),
});
export type NewDose = z.infer<typeof newDoseSchema>;

export const doseAddendumSchema = z.strictObject({
  id: z.uuid(),
  text: requiredText(500),
  outcome: z.enum(outcomes).optional(),
  at: instant.optional(),
  mistaken: z.boolean().optional().describe('Strikes the entry out, or restores it'),
});
export type DoseAddendum = z.infer<typeof doseAddendumSchema>;

export const timingSchema = bodySchema(timingFields, { version });
export type Timing = z.infer<typeof timingSchema>;

export const doseChangeSchema = bodySchema(
  { ...medications.fields, beginDate: must(medications.fields.beginDate) },
  { id: z.uuid().describe('Of the new order'), version },
);
export type DoseChange = z.infer<typeof doseChangeSchema>;

const { kind, quantity, note } = countFields;
export const newCountSchema = bodySchema(
  { kind, quantity, note },
  { id: z.uuid(), orderId: z.uuid() },
);
export type NewCount = z.infer<typeof newCountSchema>;

export const countVoidingSchema = z.strictObject({ reason: requiredText(500).nullable() });

export const monthSigningSchema = z.strictObject({ month });

export const remindersSchema = z.strictObject({ wanted: z.boolean() });
