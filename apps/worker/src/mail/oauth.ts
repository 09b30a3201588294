import { readFile } from 'node:fs/promises';
import { PlainError, type Settings } from '@hearth/server/platform';
import * as z from 'zod';

type OAuth = NonNullable<Settings['mailOAuth']>;

const EXCHANGE_SCOPE = 'https://outlook.office365.com/.default';
const EARLY_MS = 60_000;

const serviceAccount = z.object({
  client_email: z.string(),
  private_key: z.string(),
  token_uri: z.url(),
});
const tokenAnswer = z.object({ access_token: z.string(), expires_in: z.coerce.number() });
const tokenRefusal = z.object({ error: z.string(), error_description: z.string().optional() });

/** Google Workspace: a service account, for which nodemailer gets the tokens. */
async function readServiceAccount(path: string) {
  try {
    const key = serviceAccount.parse(JSON.parse(await readFile(path, 'utf8')));
    return {
      serviceClient: key.client_email,
      privateKey: key.private_key,
      accessUrl: key.token_uri,
    };
  } catch (error) {
    const { code = 'it is not one' } = error as NodeJS.ErrnoException;
    throw new PlainError(`SMTP_OAUTH_KEY_FILE must be a service account's JSON key: ${code}.`);
  }
}

/** Microsoft 365: the client credentials grant, which nodemailer lacks. */
async function askForToken({
  tokenUrl,
  clientId,
  clientSecret,
}: Exclude<OAuth, { keyFile: string }>) {
  const response = await fetch(tokenUrl, {
    method: 'POST',
    body: new URLSearchParams({
      grant_type: 'client_credentials',
      scope: EXCHANGE_SCOPE,
      client_id: clientId,
      client_secret: clientSecret,
    }),
    redirect: 'error',
    signal: AbortSignal.timeout(20_000),
  });
  const answer: unknown = await response.json();
  if (response.ok) return tokenAnswer.parse(answer);
  const { error, error_description } = tokenRefusal.parse(answer);
  throw new Error(error_description ?? error);
}

type Provide = (error: Error | null, token?: string, expires?: number) => void;

/** What nodemailer needs to log in to the mailbox that SMTP_URL names. */
export async function oauthLogin(oauth: OAuth) {
  const type = 'OAuth2' as const;
  if (oauth.keyFile !== undefined) return { type, ...(await readServiceAccount(oauth.keyFile)) };
  const provisionCallback = (_user: string, _renew: boolean, provide: Provide) =>
    void askForToken(oauth).then(
      (token) => provide(null, token.access_token, Date.now() + token.expires_in * 1000 - EARLY_MS),
      provide,
    );
  return { type, provisionCallback };
}
