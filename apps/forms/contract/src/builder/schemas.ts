import { instant, pageQuery, text, version } from '@hearth/contracts';
import * as z from 'zod';
import {
  fillers,
  KEY,
  prefills,
  questionKinds,
  subjects,
  type Definition,
  type Prefill,
} from './definition';
import { draftLimits as most } from './outline';

const key = z.string().regex(KEY, 'A key is q and then 1 to 20 small letters or digits');
const wording = (max: number) => z.strictObject({ en: text(max), es: text(max) });
const limit = z.number().min(-most.number).max(most.number).optional();
const flag = z.boolean().optional();

const shared = {
  key,
  help: wording(most.help).optional(),
  when: z.strictObject({ question: key, options: z.array(key).max(most.options) }).optional(),
};

const column = z
  .strictObject({
    ...shared,
    kind: z.enum(questionKinds),
    label: wording(most.label),
    required: flag,
    prefill: z.enum(Object.keys(prefills) as Prefill[]).optional(),
    options: z
      .array(z.strictObject({ key, label: wording(most.option) }))
      .max(most.options)
      .optional(),
    min: limit,
    max: limit,
    decimals: z.int().min(0).max(most.decimals).optional(),
    past: flag,
    dates: flag,
    noun: wording(most.title).optional(),
  })
  .meta({ id: 'FormColumn' });

const section = z.strictObject({
  ...shared,
  title: wording(most.title),
  staff: flag,
  questions: z
    .array(column.extend({ columns: z.array(column).max(most.questions).optional() }))
    .max(most.questions),
});

/** The shape of a draft, which may be unfinished. `definitionFaults` says whether it can be published. */
export const definitionSchema = z
  .strictObject({
    title: wording(most.title),
    purpose: wording(most.label),
    about: z.enum(subjects),
    filledBy: z.enum(fillers),
    review: z.boolean(),
    shared: z.boolean(),
    states: z.array(z.string().regex(/^[A-Z]{2}$/, 'Enter a state like KS')).max(60),
    homeTypeIds: z.array(z.uuid().toLowerCase()).max(200),
    onlyIfAsked: flag,
    sections: z.array(section).max(most.sections),
  })
  .meta({ id: 'FormDefinition' }) satisfies z.ZodType<Definition>;

export const newDesignSchema = z.strictObject({ id: z.uuid(), draft: definitionSchema });
export const designChangeSchema = z.strictObject({ version, draft: definitionSchema });
export const publishingSchema = z.strictObject({ version });

export const designQuery = pageQuery.extend({ search: text(200).optional() });
export type DesignQuery = z.infer<typeof designQuery>;

const state = {
  id: z.uuid(),
  retired: z.boolean(),
  sample: z.boolean().describe('It came with the portal, and has yet to be reviewed'),
  savedAt: instant,
};

export const designSummarySchema = z.object({
  ...state,
  ...definitionSchema.pick({ title: true, about: true, filledBy: true }).shape,
  number: z.int().nullable().describe('Of its latest published version'),
  changed: z.boolean().describe('Its draft differs from that version'),
});
export type DesignSummary = z.infer<typeof designSummarySchema>;

export const designVersionSummarySchema = z.object({
  id: z.uuid(),
  number: z.int(),
  publishedBy: z.string(),
  publishedAt: instant,
});
export const designVersionSchema = designVersionSummarySchema.extend({
  definition: definitionSchema,
});

export const designSchema = z.object({
  ...state,
  version: z.int().describe('Counts the saves of its draft'),
  draft: definitionSchema,
  published: designVersionSchema.nullable(),
  usedKeys: z.record(z.string(), z.string()).describe('What each key was ever published as'),
});
export type DesignDetails = z.infer<typeof designSchema>;
