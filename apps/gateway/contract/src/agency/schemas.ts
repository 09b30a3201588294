import {
  bodySchema,
  datedRules,
  guideSteps,
  instant,
  lookupLists,
  pageOf,
  requiredText,
  states,
  storedShape,
  text,
  timeZones,
  version,
} from '@hearth/contracts';
import * as z from 'zod';
import {
  newStateFields,
  ruleChangeFields,
  settingsFields,
  stateRuleFields,
  wordFields,
} from './fields';

const state = z.enum(states);
const timeZone = z.enum(timeZones);
const guideStep = z.enum(guideSteps).nullable();

/** What a visitor may know before signing in. */
export const portalSchema = z.object({
  agencyName: z.string(),
  agencyPhone: z.string(),
  emergencyPhone: z.string(),
  states: z.array(state).describe('Those that the agency serves'),
  timeZone,
  logoId: z.uuid().nullable(),
  color: z.string().nullable().describe('As it was chosen'),
  colors: z.object({ main: z.string(), tint: z.string() }).describe('As it is shown'),
  referralProgram: z.string().nullable(),
  stateAgency: z.string().nullable(),
  guideStep: guideStep.describe(
    'Where the guide of a new portal goes on. Null once it is finished',
  ),
  minPasswordLength: z.int(),
  singleSignOn: z.boolean(),
  demo: z.boolean(),
});

export const mailboxItemSchema = z.object({
  id: z.uuid(),
  to: z.string(),
  subject: z.string(),
  text: z.string(),
  link: z.string(),
  createdAt: instant,
  sent: z.boolean(),
});

const entry = { list: z.enum(lookupLists), value: requiredText(200) };
export const newLookupSchema = z.strictObject({ ...entry, group: text(200).nullish() });
export type NewLookup = z.infer<typeof newLookupSchema>;
export const lookupChangeSchema = z.strictObject({
  ...entry,
  wording: requiredText(200).optional().describe('Records follow. Completed forms never change'),
  retired: z.boolean().optional(),
  move: z.enum(['up', 'down']).optional(),
});
export type LookupChange = z.infer<typeof lookupChangeSchema>;

/** Typed with commas or spaces between them, and perhaps with an @ in front. */
const mailDomains = text(1000)
  .nullish()
  .transform((typed) => typed?.toLowerCase().match(/[^\s,;@]+/g) ?? [])
  .refine(
    (domains) => domains.every((domain) => z.regexes.domain.test(domain)),
    'Enter domains like example.org',
  );

export const settingsSchema = z.object({ version, ...storedShape(settingsFields) });
export const settingsChangeSchema = bodySchema(settingsFields, {
  version,
  timeZone: timeZone.optional(),
  // Empty too, as it is read.
  mailDomains: text(1000).nullish(),
}).transform((settings, context) => {
  const { data, error } = mailDomains.safeParse(settings.mailDomains);
  for (const { message } of error?.issues ?? [])
    context.addIssue({ code: 'custom', path: ['mailDomains'], message });
  return { ...settings, mailDomains: data ?? [] };
});

/** With or without its #, and in three digits or six. */
const hexColor = text(20)
  .regex(/^#?\s*([\da-f]{3}){1,2}$/i, 'Enter a color like #1D4E89')
  .transform((typed) => typed.replace(/\W/g, '').toUpperCase())
  .transform((digits) => `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`);
export const colorSchema = z.strictObject({ color: hexColor.nullable() });

export const wordsSchema = z.object({ version, ...storedShape(wordFields) });
export const wordsChangeSchema = bodySchema(wordFields, { version });

export const guideSchema = z.strictObject({ step: guideStep.describe('Null finishes it') });
export const testMailSchema = z.object({
  to: z.string(),
  mailId: z.uuid().describe('`GET /api/mail` says what has become of it'),
});

export const earlierRuleKey = z.object({
  state,
  rule: z.enum(datedRules),
  changedOn: z.iso.date().describe('The first day on which it no longer held'),
});
export type EarlierRuleKey = z.infer<typeof earlierRuleKey>;

export const stateRulesSchema = z.object({
  items: z.array(z.object({ state, version, ...storedShape(stateRuleFields) })),
  earlier: z
    .array(earlierRuleKey.extend({ value: z.int().nullable() }))
    .describe('What the rules for training and visits were before, the latest first'),
});
export const newStateSchema = bodySchema(newStateFields);
export type NewState = z.infer<typeof newStateSchema>;
export const stateQuery = z.object({ state });
export const stateRuleChangeSchema = bodySchema(
  { ...stateRuleFields, ...ruleChangeFields },
  { state, version },
);
export type StateRuleChange = z.infer<typeof stateRuleChangeSchema>;

export const systemStatusSchema = z.object({
  parts: z.array(z.object({ name: z.string(), up: z.boolean() })),
  mailServer: z.boolean().describe('Whether SMTP_URL is set'),
  lastBackupAt: instant.nullable(),
  auditChain: z.object({
    head: z.string().nullable().describe('For `hearth audit verify --head`'),
    through: instant.nullable().describe('The time of the last entry that is chained'),
    waiting: z.int().describe('How many entries have come since'),
  }),
  queues: z.array(
    z.object({
      name: z.string(),
      waiting: z.int(),
      oldest: instant,
      pause: z.object({ until: instant, reason: z.string() }).nullable(),
    }),
  ),
  failed: pageOf(
    z.object({
      id: z.uuid(),
      queue: z.string(),
      about: z.string().nullable(),
      mailKind: z
        .string()
        .nullable()
        .describe('Its subject is not shown, since that may name a child'),
      failures: z.int(),
      lastError: z.string().nullable(),
      nextTryAt: instant.nullable().describe('Null once it is given up'),
      dismissible: z.boolean(),
      createdAt: instant,
    }),
  ),
});
export type FailedJob = z.infer<typeof systemStatusSchema>['failed']['items'][number];
