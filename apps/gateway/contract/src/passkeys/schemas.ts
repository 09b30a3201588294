import { bodySchema, instant } from '@hearth/contracts';
import * as z from 'zod';
import { ownDevice } from '../sessions/schemas';
import { passkeyFields } from './fields';

const bytes = (max: number) => z.base64url().max(max);

const credential = { id: bytes(1400), rawId: bytes(1400), type: z.literal('public-key') };

const attestation = z
  .object({
    ...credential,
    response: z.object({
      clientDataJSON: bytes(4000),
      attestationObject: bytes(20_000),
      transports: z.array(z.string().max(20)).max(10).default([]),
    }),
  })
  .describe('What `navigator.credentials.create` gave, as JSON');
export type Attestation = z.output<typeof attestation>;

const assertion = z
  .object({
    ...credential,
    response: z.object({
      clientDataJSON: bytes(4000),
      authenticatorData: bytes(4000),
      signature: bytes(4000),
    }),
  })
  .meta({ id: 'PasskeyAssertion', description: 'What `navigator.credentials.get` gave, as JSON' });
export type Assertion = z.output<typeof assertion>;

export const ceremonySchema = z
  .object({
    origin: z.string().describe("The one address at which the portal's passkeys work"),
    options: z.looseObject({}).describe('For WebAuthn, as JSON. Good once, for five minutes.'),
  })
  .meta({ id: 'PasskeyCeremony' });

export const passkeysSchema = z.object({
  items: z.array(
    z.object({
      id: z.uuid(),
      name: z.string(),
      createdAt: instant,
      lastUsedAt: instant.nullable(),
    }),
  ),
});

export const newPasskeySchema = z.strictObject({ credential: attestation });
export const passkeyChangeSchema = bodySchema(passkeyFields);
export const passkeySignInSchema = z.strictObject({ credential: assertion, ownDevice });

export const signingSubjectSchema = z.strictObject({
  subjectId: z.uuid().toLowerCase().describe('The one agreement that the proof is good for'),
});
export const passkeyProofRequest = signingSubjectSchema.extend({ credential: assertion });
