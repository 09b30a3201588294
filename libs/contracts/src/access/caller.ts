import * as z from 'zod';
import { languages } from '../language/languages';
import { roles } from './roles';

export const sessionSchema = z
  .object({
    id: z.uuid(),
    kind: z.enum(['family', 'staff', 'token']),
    username: z.string(),
    name: z.string(),
    email: z.string().nullable(),
    roles: z.array(z.enum(roles)),
    permissions: z.array(z.string()).optional().describe('What an API token has in place of roles'),
    providerId: z.uuid().nullable(),
    memberId: z.uuid().nullable(),
    language: z.enum(languages).nullable().describe('Null until this person has chosen one'),
    agencyZone: z.string().describe("The agency's time zone, for whatever is about no home"),
    pending: z
      .enum(['password', 'two-step'])
      .nullable()
      .describe('What this person must set up before anything else works'),
    signedInWith: z
      .enum(['password', 'two-step', 'passkey', 'sso'])
      .optional()
      .describe('How this session began. `two-step` is a password and a code.'),
    signedInAt: z.string().optional(),
    ownDevice: z.boolean().optional().describe('A family has said that this device is its own'),
  })
  .meta({ id: 'Session' });
/** The signed-in person, as the gateway tells the browser and the services. */
export type Caller = z.infer<typeof sessionSchema>;
