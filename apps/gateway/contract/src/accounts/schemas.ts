import {
  bodySchema,
  calendarDate,
  deliverySchema,
  instant,
  languages,
  maybe,
  pageOf,
  pageQuery,
  requiredText,
  roles,
  staffRoles,
  text,
  version,
} from '@hearth/contracts';
import * as z from 'zod';
import { auditorFields } from '../reach/fields';
import {
  answerFields,
  codeFields,
  emailFields,
  familyLoginFields,
  passwordFields,
  proofFields,
  questionFields,
  staffUserFields,
} from './fields';

const token = requiredText(200);
const id = z.uuid().optional().describe('Random. A call that is repeated with it acts only once.');

/** The body of an action that needs none. */
export const onceSchema = z.object({ id }).default({});
export type Once = z.infer<typeof onceSchema>;

/** It has no @, so it is never mistaken for someone's email address. */
export const username = requiredText(60)
  .regex(/^[\w.-]*$/, 'Use only letters, digits, dots, dashes and underscores')
  .toLowerCase();

export const forgotSchema = bodySchema(emailFields);
export const tokenSchema = z.strictObject({ token, id });
export const linkSchema = z.object({
  purpose: z.enum(['invitation', 'reset']),
  username: z.string(),
});
export const resetSchema = bodySchema(passwordFields, { token, id });

export const proofSchema = bodySchema(proofFields, { id });
export const passwordChangeSchema = bodySchema({ ...proofFields, ...passwordFields });
export const forcedChangeSchema = bodySchema(passwordFields);
export const emailChangeSchema = bodySchema({ ...emailFields, ...proofFields });
export const questionSchema = bodySchema(questionFields);
export const codeSchema = bodySchema(codeFields, { id });

export const accountSchema = z.object({
  email: maybe,
  unconfirmedEmail: maybe,
  mailId: maybe.describe('Of the link that confirms it'),
  securityQuestion: maybe,
  password: z.enum(['set', 'unset', 'off']).describe('`off` where staff have no passwords'),
  justSignedIn: z.boolean().describe('While true, no change needs the current password'),
  twoStep: z.boolean(),
  twoStepRequired: z.boolean(),
  recoveryCodesLeft: z.int(),
});
export const languageChoiceSchema = z.strictObject({ language: z.enum(languages) });
export const twoStepSetupSchema = z.object({
  secret: z.string(),
  uri: z.string(),
  qrCode: z.string().describe('The URI as a picture, in a data: address'),
});
export const recoveryCodesSchema = z.object({ codes: z.array(z.string()) });
export const devicesSchema = z.object({
  items: z.array(
    z.object({
      id: z.uuid(),
      device: maybe,
      ip: maybe,
      lastSeenAt: instant,
      keptUntil: instant.nullable().describe("On a family's own phone, when its 30 days end"),
      current: z.boolean(),
      pushes: z.boolean(),
      signedIn: z
        .boolean()
        .describe('One that gets pushes is listed also after its session has run out'),
    }),
  ),
});

export const loginSchema = z
  .object({
    id: z.uuid(),
    version: z.int(),
    username: z.string(),
    name: z.string(),
    email: maybe,
    roles: z.array(z.enum(roles)),
    status: z.enum(['invited', 'uninvited', 'temporary', 'active', 'locked', 'ended']),
    lastSignInAt: instant.nullable(),
    securityQuestion: maybe,
    twoStep: z.boolean(),
    passkeys: z.int(),
    ownDevices: z.int().describe('How many devices stay signed in for 30 days, or get pushes'),
    ssoEmail: maybe.describe('The address by which a work account was linked to it'),
    mailId: maybe.describe('Of its newest invitation or reset link, while that works'),
    delivery: deliverySchema.nullable(),
    refusal: maybe.describe("The mail server's words, while it has refused a mail to this address"),
  })
  .meta({ id: 'Login' });
export type Login = z.infer<typeof loginSchema>;

export const homeLoginsSchema = z.object({
  homeEmail: maybe,
  hasTaxNumber: z.boolean(),
  trainingDate: maybe,
  items: z.array(loginSchema),
  withoutLogin: z
    .array(
      z.object({
        id: z.uuid(),
        name: z.string(),
        type: z.string(),
        username: z.string(),
        email: maybe,
      }),
    )
    .describe('Adults of the household, each with a suggested username and address'),
});
export type HomeLogins = z.infer<typeof homeLoginsSchema>;

export const newFamilyLoginSchema = bodySchema(familyLoginFields, {
  username,
  id: z.uuid(),
  memberId: z.uuid(),
});
export const familyLoginChangeSchema = bodySchema(familyLoginFields, { username, version });
/** What is left out stays as it is. */
const posting = {
  roles: z
    .array(z.enum([...staffRoles, 'Auditor']))
    .min(1, 'Choose at least one')
    .overwrite((chosen) => [...new Set(chosen)]),
  supervisorId: z.uuid().toLowerCase().nullish().describe('Whose team they are on'),
  auditedHomes: requiredText(auditorFields.auditedHomes.max)
    .optional()
    .describe("An Auditor's provider numbers, with commas between"),
  auditUntil: calendarDate().optional().describe("An Auditor's last day"),
};
const { name, email } = staffUserFields;
const staffPerson = { name, email };

export const newStaffUserSchema = bodySchema(staffPerson, { ...posting, username, id: z.uuid() });
export type NewStaffUser = z.output<typeof newStaffUserSchema>;
export const staffUserChangeSchema = bodySchema(staffPerson, {
  ...posting,
  username,
  version,
  teamSince: calendarDate()
    .nullish()
    .describe('Reports count them with their present team from this day on'),
});
export type StaffUserChange = z.output<typeof staffUserChangeSchema>;

export const staffUserSchema = z
  .object({
    ...loginSchema.shape,
    supervisorId: z.uuid().nullable(),
    supervisorName: maybe,
    joinedTeamOn: maybe.describe('Null if they have had no other'),
    auditedHomes: maybe,
    auditedHomeNames: z.array(z.string()),
    auditUntil: maybe,
  })
  .meta({ id: 'StaffUser' });
export type StaffUser = z.infer<typeof staffUserSchema>;
export const staffQuery = pageQuery.extend({ search: text(200).default('') });

export const answerSchema = bodySchema(answerFields);
export const answerCheckSchema = z.object({ matches: z.boolean() });
export const temporaryPasswordSchema = z.object({
  password: z.string().describe('Shown this once. It lasts seven days, and must be changed.'),
});

const inviteeSchema = z.object({
  id: z.uuid(),
  providerId: z.uuid(),
  providerName: z.string(),
  name: maybe,
  username: maybe,
  email: maybe,
  obstacle: z.enum(['no-caregiver', 'no-email', 'email-taken']).nullable(),
});
export type Invitee = z.infer<typeof inviteeSchema>;
export const invitationPreviewSchema = pageOf(inviteeSchema).extend({ ready: z.int() });
export const inviteAllSchema = z.strictObject({
  ready: z
    .int()
    .describe('The number that the preview gave. If it has changed, nobody is invited.'),
});

export const unsentInvitationSchema = inviteeSchema
  .omit({ obstacle: true })
  .extend({ delivery: deliverySchema });
