import type { IDToken } from 'openid-client';

const GOOGLE = /^(https:\/\/)?accounts\.google\.com$/;

/** The address of an ID token, if its issuer vouches that the account's holder has it. */
export function verifiedAddress({ iss, email, email_verified, xms_edov, hd }: IDToken) {
  if (typeof email !== 'string') return undefined;
  const address = email.trim().toLowerCase();
  // Of an address that Google does not host, it knows only that it was once verified.
  if (GOOGLE.test(iss) && !hd && !address.endsWith('@gmail.com')) return undefined;
  // Entra sends no `email_verified`. Its `xms_edov` says that the domain's owner has been verified.
  return email_verified === true || xms_edov === true ? address : undefined;
}
