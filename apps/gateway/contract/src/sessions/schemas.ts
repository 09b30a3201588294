import { emailAddress, fieldSchema, requiredText, text } from '@hearth/contracts';
import * as z from 'zod';
import { passwordFields } from '../accounts/fields';
import { username } from '../accounts/schemas';

const typedPassword = fieldSchema(passwordFields.password) as z.ZodType<string>;

export const ownDevice = z
  .boolean()
  .optional()
  .describe('A family then stays signed in for 30 days. It does nothing for staff.');

export const signInSchema = z.object({
  login: requiredText(254),
  password: typedPassword,
  code: text(40).optional().describe("With two-step sign-in: the app's code, or a recovery code"),
  ownDevice,
});

export type SignInForm = z.infer<typeof signInSchema>;

export const ownDeviceSchema = z.strictObject({
  ownDevice: z.boolean().describe('If so, the session lasts 30 days from its sign-in'),
  currentPassword: typedPassword
    .nullish()
    .describe('Needed to mark a device later than ten minutes after signing in'),
});

export const sessionClockSchema = z.object({
  secondsLeft: z.int(),
  extendable: z
    .boolean()
    .describe('False once the end of the 24 hours, or of the 30 days, is what comes next'),
});

export const firstAdminSchema = z.object({
  token: requiredText(200),
  name: requiredText(200),
  username,
  email: emailAddress,
  password: typedPassword,
});

export type FirstAdmin = z.infer<typeof firstAdminSchema>;
