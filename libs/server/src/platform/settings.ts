import { resolve } from 'node:path';
import { serviceNames, type ServiceName } from '@hearth/contracts';
import { constantCase } from 'change-case';
import * as z from 'zod';
import { PlainError } from './plain-error';

const address = (protocol: RegExp, example: string) =>
  z.url({ protocol, hostname: /./, error: `must be an address like ${example}` }).optional();
const whole = (min: number, max: number) => {
  const message = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(message).int(message).min(min, message).max(max, message);
};
const unsupported = (instead: string) =>
  z.undefined(`is not supported by this version, which ${instead}`).optional();

export const serviceUrlSetting = (service: ServiceName) => `${constantCase(service)}_URL`;

const environmentSchema = z.object({
  PORT: whole(1, 65_535).default(8080),
  HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: address(/^https?$/, 'https://portal.example.org').refine(
    (url) => !url || !URL.canParse(url) || new URL(url).pathname === '/',
    'must have no path, like https://portal.example.org',
  ),
  DATA_DIR: z.string().optional(),
  DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/, error: 'must be an address like postgres://host/hearth' })
    .optional(),
  POSTGRES_BIN: z.string().optional(),
  SMTP_URL: address(/^smtps?$/, 'smtp://user:password@mail.example.org:587'),
  MAIL_FROM: z.email('must be an email address').optional(),
  SECRET_KEY: z.string().min(32, 'must be at least 32 characters').optional(),
  SEAL_CERTIFICATE: z.string().optional(),
  SEAL_PASSWORD: z.string().optional(),
  DEMO_PASSWORD: z.string().min(7, 'must be at least 7 characters').optional(),
  LOG_LEVEL: z
    .enum(['info', 'warn', 'error', 'silent'], 'must be info, warn, error or silent')
    .default('warn'),
  REDIS_URL: unsupported('keeps its queue in PostgreSQL'),
  S3_BUCKET: unsupported('keeps files in DATA_DIR'),
  ...Object.fromEntries(
    serviceNames.map((name) => [serviceUrlSetting(name), address(/^https?$/, 'http://host:8081')]),
  ),
});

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
    postgresBin: env.POSTGRES_BIN,
    smtpUrl: env.SMTP_URL,
    mailFrom: env.MAIL_FROM ?? `hearth@${publicUrl.hostname}`,
    secretKey: env.SECRET_KEY,
    sealCertificate: env.SEAL_CERTIFICATE,
    sealPassword: env.SEAL_PASSWORD,
    demoPassword: env.DEMO_PASSWORD,
    logLevel: env.LOG_LEVEL,
    serviceUrl: (name: ServiceName) => given[serviceUrlSetting(name)],
  };
}

export type Settings = ReturnType<typeof readSettings>;
