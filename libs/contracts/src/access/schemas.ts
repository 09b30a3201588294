import * as z from 'zod';
import { emailAddress, requiredText } from '../common/values';
import { roles } from './permissions';

const typedPassword = z
  .string({ error: 'Enter your password' })
  .min(1, 'Enter your password')
  .max(200, 'Use at most 200 characters');

export const signInSchema = z.object({ login: requiredText(254), password: typedPassword });

export const sessionSchema = z
  .object({
    id: z.uuid(),
    username: z.string(),
    name: z.string(),
    email: z.string().nullable(),
    roles: z.array(z.enum(roles)),
    providerId: z.uuid().nullable(),
  })
  .meta({ id: 'Session' });
/** The signed-in person, as the gateway tells the browser and the services. */
export type Caller = z.infer<typeof sessionSchema>;

export const firstAdminSchema = z.object({
  token: requiredText(200),
  name: requiredText(200),
  username: requiredText(60)
    .regex(/^[\w.-]*$/, 'Use only letters, digits, dots, dashes and underscores')
    .toLowerCase(),
  email: emailAddress,
  password: typedPassword,
});
export type FirstAdmin = z.infer<typeof firstAdminSchema>;
