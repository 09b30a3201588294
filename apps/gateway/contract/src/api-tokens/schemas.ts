import { bodySchema, instant } from '@hearth/contracts';
import * as z from 'zod';
import { apiTokenFields } from './fields';

export const apiTokenSchema = z.object({
  id: z.uuid(),
  name: z.string(),
  username: z
    .string()
    .describe('How the token begins. It stands beside the name in the audit trail.'),
  permissions: z.array(z.string()),
  expiresOn: z.iso.date().describe("The last day on which it works, in the agency's time zone"),
  status: z
    .enum(['active', 'suspended', 'expired', 'revoked'])
    .describe('It is suspended while whoever made it is locked, or no longer an Admin'),
  madeBy: z.string(),
  createdAt: instant,
  lastUsedAt: instant.nullable().describe('To the minute'),
});
export type ListedToken = z.infer<typeof apiTokenSchema>;

export const newApiTokenSchema = bodySchema(apiTokenFields, {
  id: z
    .uuid()
    .optional()
    .describe('A random id of this call. Repeated with it, the call acts once.'),
});
export type NewApiToken = z.infer<typeof newApiTokenSchema>;

export const madeApiTokenSchema = apiTokenSchema.extend({
  token: z.string().describe('The secret. It is not stored, and cannot be read later.'),
});
