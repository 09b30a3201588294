import { bodySchema, maybe, version } from '@hearth/contracts';
import * as z from 'zod';
import { purposeSchema } from '../applications/schemas';
import { newTemplateFields, templateFields } from './fields';
import { holders, means, type Holder, type Means } from './words';

const sample = z.boolean().describe("It has yet to be checked against the state's rules");

export const newTemplateSchema = bodySchema(newTemplateFields, {
  id: z.uuid().toLowerCase(),
  sample: sample.default(false),
});
export type NewTemplate = z.output<typeof newTemplateSchema>;

export const templateChangeSchema = bodySchema(templateFields, {
  version,
  sample,
  active: z.boolean(),
  corrects: z
    .boolean()
    .default(false)
    .describe('It was wrong, so past days are judged by this too. Otherwise it holds from today.'),
});
export type TemplateChange = z.output<typeof templateChangeSchema>;

const count = z.int().nullable();

const requirementSchema = z.object({
  name: z.string(),
  spanish: maybe,
  hint: maybe,
  spanishHint: maybe,
  belongsTo: z.enum(Object.keys(holders) as Holder[]),
  roles: z.array(z.enum(templateFields.requirements.fields.roles.options)),
  minAge: count,
  maxAge: count,
  exceptPets: maybe,
  metBy: z.enum(Object.keys(means) as Means[]),
  designId: maybe,
  courseId: maybe,
  needed: count,
  months: count,
  staffOnly: z.boolean(),
  personal: z.boolean(),
  signed: z.boolean(),
  anew: z.boolean(),
});

const named = z.object({ id: z.uuid(), name: z.string() });
const unpublishedForms = z.array(named).describe('Its forms that nobody can fill in as yet');

const summary = z.object({
  id: z.uuid(),
  version: z.int(),
  state: z.string(),
  purpose: purposeSchema,
  homeTypes: z.array(z.string()).describe('None means all'),
  licenseMonths: z.int(),
  active: z.boolean(),
  sample,
  served: z.boolean().describe('If its state is not served, it can only be copied'),
  unpublishedForms,
});

export const templatesSchema = z.object({ items: z.array(summary.extend({ total: z.int() })) });

export const templateSchema = summary
  .extend({ requirements: z.array(requirementSchema) })
  .meta({ id: 'RequirementTemplate' });
export type RequirementTemplate = z.infer<typeof templateSchema>;

export const templateChoicesSchema = z.object({
  forms: z.array(
    named.extend({
      about: z.enum(['child', 'home', 'member']),
      filledBy: z.enum(['family', 'staff', 'both']),
      published: z.boolean(),
      retired: z.boolean(),
    }),
  ),
  courses: z.array(named),
});

const totals = z.object({
  homes: z.int().describe('Those that have a list'),
  missing: z.int(),
  lapsed: z.int(),
  expiring: z.int(),
});

export const templatePreviewSchema = z.object({
  before: totals,
  after: totals.describe("Of all the state's homes, less what a renewal asks for"),
  renewals: z.int().describe('Those that will open'),
  applications: z.int().describe('Those that will open, for homes with a child and no license'),
  families: z.int().describe('The homes in which someone will have a to-do for their list'),
  unpublishedForms,
});
export type TemplatePreview = z.infer<typeof templatePreviewSchema>;
