import { bodySchema, text } from '@hearth/contracts';
import * as z from 'zod';
import { aboutItem } from '../checklist/schemas';
import { decliningFields, questionnaire, refereeFields } from './fields';

export const newReferenceSchema = bodySchema(refereeFields, aboutItem);
export type NewReference = z.output<typeof newReferenceSchema>;

export const refereeSchema = bodySchema(refereeFields);
export type Referee = z.output<typeof refereeSchema>;

const byLink = { token: text(200).describe('The last part of the link in the mail') };

export const referenceLinkSchema = z.strictObject(byLink);
export type ReferenceLink = z.output<typeof referenceLinkSchema>;

export const referenceAskedSchema = z.object({ applicant: z.string() });

export const referenceAnswerSchema = bodySchema(questionnaire, byLink);
export type ReferenceAnswer = z.output<typeof referenceAnswerSchema>;

export const referenceRefusalSchema = bodySchema(decliningFields, byLink);
export type ReferenceRefusal = z.output<typeof referenceRefusalSchema>;
