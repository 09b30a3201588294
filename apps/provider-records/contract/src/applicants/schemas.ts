import { bodySchema, text } from '@hearth/contracts';
import * as z from 'zod';
import { applicantFields } from './fields';

const leadId = z.uuid().toLowerCase();

export const newApplicantSchema = bodySchema(applicantFields, {
  id: z.uuid().toLowerCase().describe('Of the new home'),
  leadId,
  workerUserId: z.uuid().nullish(),
});
export type NewApplicant = z.output<typeof newApplicantSchema>;

export const madeHomeSchema = z.object({
  id: z.uuid().describe('The home that the lead has become'),
  made: z
    .boolean()
    .describe('False if an earlier try or someone else was first. Then nothing is saved.'),
});

const typed = text(400).optional();

export const applicantQuery = z.object({
  leadId,
  ...{ name: typed, email: typed, partnerEmail: typed, phone: typed, street: typed, zip: typed },
  ...{ state: typed, type: typed },
});
export type ApplicantQuery = z.infer<typeof applicantQuery>;

export const applicantPreviewSchema = z.object({
  homeId: z.uuid().nullable().describe('The home that the lead has already become'),
  hasTemplate: z.boolean().describe('A template is on for this state and type of home'),
  withLogin: z.array(z.enum(['email', 'partnerEmail'])).describe('The addresses that a login has'),
  alike: z
    .array(z.object({ id: z.uuid(), name: z.string(), number: z.string(), closed: z.boolean() }))
    .describe('Homes with the same name, email, phone or address'),
});
export type ApplicantPreview = z.infer<typeof applicantPreviewSchema>;
