import { bodySchema, version } from '@hearth/contracts';
import * as z from 'zod';
import { aboutItem } from '../checklist/schemas';
import { appointmentFields, reasonFields, resultFields, waiverFields } from './fields';

export const newCheckSchema = bodySchema(resultFields, {
  ...aboutItem,
  submissionId: z.uuid().optional().describe('What the family or a reference sent for it'),
});
export type NewCheck = z.output<typeof newCheckSchema>;

export const checkChangeSchema = bodySchema(resultFields, { version });
export type CheckChange = z.output<typeof checkChangeSchema>;

export const reasonSchema = bodySchema(reasonFields);
export type Reason = z.output<typeof reasonSchema>;

export const newWaiverSchema = bodySchema(waiverFields, aboutItem);
export type NewWaiver = z.output<typeof newWaiverSchema>;

export const newAppointmentSchema = bodySchema(appointmentFields, aboutItem);
export type NewAppointment = z.output<typeof newAppointmentSchema>;
