import {
  bodySchema,
  fieldSchema,
  documentSchema,
  instant,
  languages,
  maybe,
  requiredText,
  states,
  version,
} from '@hearth/contracts';
import * as z from 'zod';
import {
  acknowledgementFields,
  paperFields,
  rejectionFields,
  signingFields,
  signingPassword,
  startField,
  templateFields,
  withdrawalFields,
} from './fields';
import { agreementStatuses, openStatuses } from './states';

const id = z.uuid();
const sha256 = z.hash('sha256');

const listed = {
  id,
  childName: z.string(),
  startDate: z.iso.date(),
  rate: z.int().nullable().describe('In cents a day'),
  openRequestId: id.nullable(),
};

export const agreementSummarySchema = z.object({
  ...listed,
  reference: z.string(),
  status: z.enum(agreementStatuses),
  wantsPaper: z.boolean(),
  reissuable: z.boolean().describe('It was stopped, and its placement runs on without another'),
  outdated: z
    .boolean()
    .describe('Its placement has another rate or begin date by now, so it should be replaced'),
  acknowledgeable: z
    .boolean()
    .describe('It is signed and up to date, and the caller did not file it'),
  takesPaper: z.boolean().describe('A copy that was signed on paper can be filed'),
  placementId: id,
});
export type AgreementSummary = z.infer<typeof agreementSummarySchema>;

export const archivedSchema = z.object({
  ...listed,
  reference: maybe.describe('Null for an agreement from before Hearth'),
  endDate: z.iso.date().nullable(),
  fileName: maybe,
});
export type Archived = z.infer<typeof archivedSchema>;

export const agreementSchema = agreementSummarySchema
  .extend({
    text: z.string().describe('Sanitized HTML, frozen at issue'),
    textSha256: sha256,
    spanish: maybe.describe('The same in Spanish, if its template had that'),
    admissionsStaff: z.string(),
    paperName: maybe.describe('Of the signed paper copy'),
    adults: z.array(z.object({ id, name: z.string() })).describe('Of the household'),
    document: documentSchema,
  })
  .meta({ id: 'Agreement' });
export type Agreement = z.infer<typeof agreementSchema>;

export const issueSchema = bodySchema(startField, {
  id,
  placementId: id,
  templateId: id.nullable().default(null).describe("Without it, the one for the home's state"),
});
export type Issue = z.infer<typeof issueSchema>;

export const issueChoicesSchema = z.object({
  placements: z.array(z.object({ id, name: z.string() })),
  templates: z.array(z.object({ id, name: z.string() })),
  usualTemplateId: id,
});

export const passwordProofRequest = bodySchema(signingPassword, {
  subjectId: id.describe('The one agreement that the proof is good for'),
});
export const signingProofSchema = z.object({
  proof: z.string().describe('Good for two minutes'),
});

const bySigner = {
  id,
  memberId: id.describe('Must be the signed-in member'),
  textSha256: sha256.describe('Of the text that the signer was shown'),
  proof: requiredText(2000).describe(
    'From POST /api/account/password-proof or /api/account/passkey-proof',
  ),
};
export const signatureSchema = bodySchema(signingFields, {
  ...bySigner,
  language: z
    .enum(languages)
    .optional()
    .describe("In which the signer was shown the two ticks. Without it, their account's."),
});
export const rejectionSchema = bodySchema(rejectionFields, bySigner);
export const paperCopySchema = bodySchema(paperFields, { id, memberId: id });
export const acknowledgementSchema = bodySchema(acknowledgementFields, { id });
export const withdrawalSchema = bodySchema(withdrawalFields, {
  id,
  seen: z
    .enum(openStatuses)
    .optional()
    .describe('The state that the caller saw. If the family has signed since, the answer is 409.'),
});
export type Withdrawal = z.output<typeof withdrawalSchema>;

export const verdictSchema = z.object({
  sha256,
  match: z
    .object({
      id,
      providerId: id,
      reference: z.string(),
      childName: z.string(),
      homeName: z.string(),
      completedAt: instant,
    })
    .nullable()
    .describe('The agreement whose sealed PDF has exactly these bytes'),
});
export type Verdict = z.infer<typeof verdictSchema>;

export const templateSummarySchema = z.object({
  id,
  version: z.int(),
  name: z.string(),
  state: z.enum(states).nullable(),
  retired: z.boolean(),
  standard: z.boolean().describe('Used where a state has no template of its own'),
  sample: z.boolean().describe('Still the text that came with Hearth'),
  spanishOutdated: z
    .boolean()
    .describe('Its English has changed since, so it is issued without its Spanish'),
  byName: z.string(),
  savedAt: instant,
});
export type TemplateSummary = z.infer<typeof templateSummarySchema>;
export const templateSchema = templateSummarySchema.extend({ text: z.string(), spanish: maybe });
export type Template = z.infer<typeof templateSchema>;

export const versionSchema = templateSummarySchema
  .pick({ version: true, byName: true, savedAt: true })
  .extend({ id: z.string() });

export const newTemplateSchema = bodySchema(templateFields, { id });
export const templateChangeSchema = bodySchema(templateFields, {
  version,
  spanish: fieldSchema(templateFields.spanish).optional().describe('Left out, it stays as it is'),
  spanishConfirmed: z
    .boolean()
    .optional()
    .describe('Whether the Spanish is right for this English. Left out, it is if it has changed.'),
});
export const templateQuery = z.object({
  version: z.coerce.number().pipe(version).optional().describe('Without it, the latest'),
});
export const previewSchema = bodySchema({
  text: templateFields.text,
  spanish: templateFields.spanish,
});
export const previewedSchema = z.object({ text: z.string(), spanish: maybe });
