import { bodySchema, calendarDate, maybe, version } from '@hearth/contracts';
import * as z from 'zod';
import { appointmentKinds, attendances, checkKinds, neededNames } from './kinds';
import { attendanceFields, planFields } from './section';

const id = z.uuid().toLowerCase();
const ids = z.array(id).max(20).default([]);

export const newAppointmentSchema = bodySchema(planFields, {
  id,
  siblingIds: ids.describe('Other children of the same home, who get it too'),
  attended: z.boolean().default(false).describe('It has already taken place'),
});
export type NewAppointment = z.output<typeof newAppointmentSchema>;

const ofEntry = {
  version,
  alongWith: z
    .array(z.strictObject({ id, version }))
    .max(20)
    .default([])
    .describe("Siblings' entries, which get the same change"),
};
const andLater = z.boolean().default(false).describe('Also the later days of its series');

export const appointmentChangeSchema = bodySchema(planFields, {
  ...ofEntry,
  andLater,
  nothingMore: z
    .boolean()
    .default(false)
    .describe('For staff: the home needs none of what is still withheld from it'),
});
export type AppointmentChange = z.output<typeof appointmentChangeSchema>;

export const attendanceSchema = bodySchema(attendanceFields, ofEntry);
export type AttendanceChange = z.output<typeof attendanceSchema>;

const attendance = z.enum(attendances).nullable();

export const attendanceAnswerSchema = z.strictObject({
  date: calendarDate().describe('The day that was asked about'),
  was: attendance.describe('As the person saw it'),
  attendance,
});
export type AttendanceAnswer = z.output<typeof attendanceAnswerSchema>;

export const removalSchema = z.strictObject({
  ...ofEntry,
  andLater,
  removed: z.boolean().describe('False brings back all that its removal took'),
});
export type Removal = z.output<typeof removalSchema>;

const words = z.object({ who: maybe, place: maybe, driver: maybe, notes: maybe, outcome: maybe });

const agendaEntry = words
  .extend({
    id: z.uuid(),
    childId: z.uuid(),
    kind: z.enum([...appointmentKinds, 'Court']),
    date: z.string(),
    time: maybe.describe("On the home's clock"),
    attendance,
    withheld: z
      .array(z.enum(neededNames))
      .describe('What was written for another home, and is still to be passed on'),
    ownHomesPlan: z
      .boolean()
      .describe("For a respite home: the driver is as the child's own home planned it"),
  })
  .meta({ id: 'AgendaEntry' });
export type AgendaEntry = z.infer<typeof agendaEntry>;

const barredContact = z.object({
  name: z.string(),
  relationship: maybe,
  beginDate: maybe,
  endDate: maybe,
});
export type BarredContact = z.infer<typeof barredContact>;

const named = z
  .object({ id: z.uuid(), name: z.string(), firstName: z.string(), barred: z.array(barredContact) })
  .meta({ id: 'CalendarChild' });
export type CalendarChild = z.infer<typeof named>;

export const agendaSchema = z.object({
  timeZone: z.string(),
  from: z.string(),
  children: z.array(named),
  entries: z
    .array(agendaEntry)
    .describe(
      "The earliest first: all from yesterday to 8 days ahead, then each child's next appointment and next court date",
    ),
});
export type HomeAgenda = z.infer<typeof agendaSchema>;

const calendarEntry = agendaEntry
  .extend({
    version: z.int(),
    removed: z.boolean(),
    changeable: z.boolean(),
    series: z
      .object({
        every: z.enum(planFields.every.options),
        weekdays: z.array(z.enum(planFields.weekdays.options)),
        until: z.string(),
      })
      .nullable(),
    siblings: z
      .array(
        z.object({
          id: z.uuid(),
          version: z.int(),
          childId: z.uuid(),
          name: z.string(),
          attendance,
        }),
      )
      .describe('The same entry of other children in the home'),
    elsewhere: words.nullable().describe('For staff: what was written for another home'),
  })
  .meta({ id: 'CalendarEntry' });
export type CalendarEntry = z.infer<typeof calendarEntry>;

const check = z.object({
  kind: z.enum(checkKinds),
  lastDate: maybe.describe('Of the last one that was attended'),
  dueDate: z.string(),
  bookedDate: maybe,
});
export type Check = z.infer<typeof check>;

export const calendarSchema = z.object({
  ...named.omit({ id: true }).shape,
  today: z.string(),
  entries: z.array(calendarEntry),
  checks: z.array(check).describe("Those that the state of the child's home asks for"),
  siblings: z.array(named).describe('The other children in the home'),
  mayRepeat: z.boolean().describe('False for a respite home'),
});
export type ChildCalendar = z.infer<typeof calendarSchema>;

export const calendarQuery = z.object({
  from: calendarDate().optional().describe('Without it, today'),
  days: z.coerce.number().int().min(1).max(366).default(31),
});
export type CalendarQuery = z.output<typeof calendarQuery>;
