import { resolve } from 'node:path';
import { serviceNames, type ServiceName } from '@hearth/contracts';
import { constantCase } from 'change-case';
import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import * as z from 'zod';
import { isPrivateEnough } from './loopback';
import { PlainError } from './plain-error';

const address = (protocol: RegExp, example: string) =>
  z.url({ protocol, hostname: /./, error: `must be an address like ${example}` }).optional();
const privateAddress = (example: string) =>
  address(/^https?$/, example).refine(
    (url) => !url || !URL.canParse(url) || isPrivateEnough(new URL(url)),
    'must start with https',
  );
const listed = (list: string) => list.split(/[\s,;]+/).filter(Boolean);
const database = z
  .url({ protocol: /^postgres(ql)?$/, error: 'must be an address like postgres://host/hearth' })
  .optional();
const network = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);
const whole = (min: number, max: number) => {
  const message = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(message).int(message).min(min, message).max(max, message);
};
const networks = z
  .string()
  .transform(listed)
  .refine((list) => list.every((one) => network.safeParse(one).success), {
    error: 'must be addresses or ranges, like 127.0.0.1, 10.0.0.0/8',
  })
  .refine((list) => !list.some((one) => one.endsWith('/0')), 'must not take in every address');

export const serviceUrlSetting = (service: ServiceName) => `${constantCase(service)}_URL`;

const environmentSchema = z.object({
  PORT: whole(1, 65_535).default(8080),
  HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: address(/^https?$/, 'https://portal.example.org').refine(
    (url) => !url || !URL.canParse(url) || new URL(url).pathname === '/',
    'must have no path, like https://portal.example.org',
  ),
  DATA_DIR: z.string().optional(),
  DATABASE_URL: database,
  DATABASE_DIRECT_URL: database,
  DATABASE_CONNECTIONS: whole(2, 1000).default(10),
  POSTGRES_BIN: z.string().optional(),
  SMTP_URL: address(/^smtps?$/, 'smtp://user:password@mail.example.org:587'),
  SMTP_OAUTH_TOKEN_URL: privateAddress(
    'https://login.microsoftonline.com/TENANT/oauth2/v2.0/token',
  ),
  SMTP_OAUTH_CLIENT_ID: z.string().optional(),
  SMTP_OAUTH_CLIENT_SECRET: z.string().optional(),
  SMTP_OAUTH_KEY_FILE: z.string().optional(),
  MAIL_FROM: z.email('must be an email address').optional(),
  PUSH_SERVICES: z
    .string()
    .transform(listed)
    .refine(
      (list) => list.every((one) => URL.canParse(one) && isPrivateEnough(new URL(one))),
      'must be addresses like https://push.example.org',
    )
    .default([]),
  TWILIO_ACCOUNT_SID: z
    .string()
    .regex(/^AC\w{32}$/, 'must be AC and 32 more characters')
    .optional(),
  TWILIO_AUTH_TOKEN: z.string().optional(),
  TWILIO_FROM: z
    .string()
    .transform((typed) => parsePhoneNumberFromString(typed, 'US'))
    .refine((phone) => phone?.isPossible(), 'must be a phone number like +13165550142')
    .transform((phone) => phone?.number)
    .optional(),
  TWILIO_URL: privateAddress('https://api.twilio.com'),
  TEXTS_PER_SECOND: whole(1, 100).default(1),
  OIDC_ISSUER: privateAddress('https://accounts.google.com').refine(
    (url) => !/\/(common|organizations|consumers)(\/|$)/i.test(url ?? ''),
    "must name the agency's own tenant",
  ),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  SECRET_KEY: z.string().min(32, 'must be at least 32 characters').optional(),
  SEAL_CERTIFICATE: z.string().optional(),
  SEAL_PASSWORD: z.string().optional(),
  DEMO_PASSWORD: z.string().min(7, 'must be at least 7 characters').optional(),
  DEMO_HISTORY: z.stringbool('must be true or false').default(true),
  LOG_LEVEL: z
    .enum(
      ['debug', 'info', 'warn', 'error', 'silent'],
      'must be debug, info, warn, error or silent',
    )
    .default('warn'),
  REDIS_URL: address(/^rediss?$/, 'redis://:password@host:6379'),
  JOB_LEASE_SECONDS: whole(2, 60).default(30),
  S3_BUCKET: z.string().optional(),
  S3_ENDPOINT: address(/^https?$/, 'https://s3.example.org'),
  S3_REGION: z.string().default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  S3_SDK_CREDENTIALS: z.stringbool('must be true or false').default(false),
  TRUSTED_PROXIES: networks.default([]),
  RATE_LIMIT: whole(0, 1_000_000).default(3000),
  MONITOR_PORT: whole(1, 65_535).optional(),
  MONITOR_HOST: z.string().default('127.0.0.1'),
  BACKUP_PASSPHRASE: z.string().min(12, 'must be at least 12 characters').optional(),
  ...Object.fromEntries(
    serviceNames.map((name) => [serviceUrlSetting(name), address(/^https?$/, 'http://host:8081')]),
  ),
});

type Environment = z.output<typeof environmentSchema>;

/** Settings that make sense only together. Undefined if none of them is set. */
function allOrNone<Name extends string>(
  env: Partial<Record<NoInfer<Name>, unknown>>,
  purpose: string,
  names: Name[],
) {
  const missing = names.filter((name) => !env[name]);
  if (missing.length === names.length) return undefined;
  if (missing.length > 0) throw new PlainError(`To ${purpose}, also set ${missing.join(', ')}.`);
  return env as Record<Name, string>;
}

/** All or none, so that files never go to a folder when a bucket was meant. */
function bucketOf(env: Environment) {
  const keys = ['S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'] as const;
  const login = env.S3_SDK_CREDENTIALS ? (['S3_SDK_CREDENTIALS'] as const) : keys;
  const given = allOrNone(env, 'keep files on S3', ['S3_BUCKET', 'S3_ENDPOINT', ...login]);
  return (
    given && {
      bucket: given.S3_BUCKET,
      endpoint: given.S3_ENDPOINT,
      region: env.S3_REGION,
      credentials: env.S3_SDK_CREDENTIALS
        ? undefined
        : { accessKeyId: given.S3_ACCESS_KEY_ID, secretAccessKey: given.S3_SECRET_ACCESS_KEY },
    }
  );
}

function mailOAuthOf(env: Environment) {
  const app = allOrNone(env, 'send mail with OAuth2', [
    'SMTP_OAUTH_TOKEN_URL',
    'SMTP_OAUTH_CLIENT_ID',
    'SMTP_OAUTH_CLIENT_SECRET',
  ]);
  const keyFile = env.SMTP_OAUTH_KEY_FILE;
  if (app && keyFile)
    throw new PlainError('Set SMTP_OAUTH_KEY_FILE or the other SMTP_OAUTH settings, not both.');
  if (keyFile) return { keyFile };
  return (
    app && {
      tokenUrl: app.SMTP_OAUTH_TOKEN_URL,
      clientId: app.SMTP_OAUTH_CLIENT_ID,
      clientSecret: app.SMTP_OAUTH_CLIENT_SECRET,
    }
  );
}

function singleSignOnOf(env: Environment) {
  const given = allOrNone(env, 'use single sign-on', [
    'OIDC_ISSUER',
    'OIDC_CLIENT_ID',
    'OIDC_CLIENT_SECRET',
  ]);
  return (
    given && {
      issuer: given.OIDC_ISSUER,
      clientId: given.OIDC_CLIENT_ID,
      clientSecret: given.OIDC_CLIENT_SECRET,
    }
  );
}

function twilioOf(env: Environment) {
  const given = allOrNone(env, 'send text messages', [
    'TWILIO_ACCOUNT_SID',
    'TWILIO_AUTH_TOKEN',
    'TWILIO_FROM',
  ]);
  return (
    given && {
      accountSid: given.TWILIO_ACCOUNT_SID,
      authToken: given.TWILIO_AUTH_TOKEN,
      from: given.TWILIO_FROM,
      url: new URL(env.TWILIO_URL ?? 'https://api.twilio.com').origin,
      perSecond: env.TEXTS_PER_SECOND,
    }
  );
}

export function readSettings(environment: NodeJS.ProcessEnv, demo: boolean) {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const { data: env, error } = environmentSchema.safeParse(given);
  if (error) {
    const [issue] = error.issues;
    throw new PlainError(`The setting ${issue?.path.join()} ${issue?.message}.`);
  }
  const publicUrl = new URL(env.PUBLIC_URL ?? `http://localhost:${env.PORT}`);
  return {
    demo,
    port: env.PORT,
    host: env.HOST,
    publicUrl: publicUrl.origin,
    dataDir: resolve(env.DATA_DIR ?? (demo ? 'hearth-demo' : 'hearth-data')),
    databaseUrl: env.DATABASE_URL,
    databaseDirectUrl: env.DATABASE_DIRECT_URL,
    databaseConnections: env.DATABASE_CONNECTIONS,
    postgresBin: env.POSTGRES_BIN,
    smtpUrl: env.SMTP_URL,
    mailOAuth: mailOAuthOf(env),
    mailFrom: env.MAIL_FROM ?? `hearth@${publicUrl.hostname}`,
    pushServices: env.PUSH_SERVICES.map((one) => new URL(one).origin),
    twilio: twilioOf(env),
    singleSignOn: singleSignOnOf(env),
    secretKey: env.SECRET_KEY,
    sealCertificate: env.SEAL_CERTIFICATE,
    sealPassword: env.SEAL_PASSWORD,
    demoPassword: env.DEMO_PASSWORD,
    demoHistory: env.DEMO_HISTORY,
    logLevel: env.LOG_LEVEL,
    redisUrl: env.REDIS_URL,
    jobLeaseSeconds: env.JOB_LEASE_SECONDS,
    s3: bucketOf(env),
    trustedProxies: env.TRUSTED_PROXIES,
    rateLimit: env.RATE_LIMIT,
    monitor: env.MONITOR_PORT ? { port: env.MONITOR_PORT, host: env.MONITOR_HOST } : undefined,
    backupPassphrase: env.BACKUP_PASSPHRASE,
    serviceUrl: (name: ServiceName) => given[serviceUrlSetting(name)],
  };
}

export type Settings = ReturnType<typeof readSettings>;
