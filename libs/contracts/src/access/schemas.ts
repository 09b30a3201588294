import * as z from 'zod';
import { passwordFields } from '../accounts/fields';
import { username } from '../accounts/schemas';
import { emailAddress, requiredText, text } from '../common/values';
import { languages } from '../language/languages';
import { fieldSchema } from '../sections/schemas';
import { roles } from './permissions';

const typedPassword = fieldSchema(passwordFields.password) as z.ZodType<string>;

export const signInSchema = z.object({
  login: requiredText(254),
  password: typedPassword,
  code: text(40).optional().describe("With two-step sign-in: the app's code, or a recovery code"),
});
export type SignInForm = z.infer<typeof signInSchema>;

export const sessionSchema = z
  .object({
    id: z.uuid(),
    username: z.string(),
    name: z.string(),
    email: z.string().nullable(),
    roles: z.array(z.enum(roles)),
    providerId: z.uuid().nullable(),
    memberId: z.uuid().nullable(),
    language: z.enum(languages).nullable().describe('Null until this person has chosen one'),
    pending: z
      .enum(['password', 'two-step'])
      .nullable()
      .describe('What this person must set up before anything else works'),
  })
  .meta({ id: 'Session' });
/** The signed-in person, as the gateway tells the browser and the services. */
export type Caller = z.infer<typeof sessionSchema>;

export const sessionClockSchema = z.object({
  secondsLeft: z.int(),
  extendable: z.boolean().describe('False once the end of the 24 hours is what comes next'),
});

export const firstAdminSchema = z.object({
  token: requiredText(200),
  name: requiredText(200),
  username,
  email: emailAddress,
  password: typedPassword,
});
export type FirstAdmin = z.infer<typeof firstAdminSchema>;
