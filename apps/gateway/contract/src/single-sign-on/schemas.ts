import * as z from 'zod';

const next = z
  .string()
  .max(1500)
  .regex(/^\/([a-z][ -~]*)?$/i, 'Give a path of this portal')
  .describe('The page to go on to');

export const ssoStartSchema = z.strictObject({ next });
export const ssoAddressSchema = z.object({
  url: z.string().describe("The identity provider's page, for the browser to open"),
});

export const ssoReturnSchema = z.strictObject({
  search: z.string().max(10_000).describe('The query with which the browser was sent back'),
});
export const ssoDoneSchema = z.object({ next });
