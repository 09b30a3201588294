import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  eventually,
  freePort,
  hearth,
  ownProcess,
  startMailServer,
  startPortal,
} from '@hearth/testing';

const homesOf = async (portal) =>
  (await (await portal.as('admin')).read('/provider-records/providers')).total;
const newHome = 'number,name,type,state\n77,Lund,Foster Home,KS';

describe('on its own PostgreSQL', () => {
  let portal;
  beforeAll(async () => (portal = await startPortal({ ownCluster: true, how: ownProcess() })));
  afterAll(() => portal.stop());
  const pidFile = () => join(portal.dataDir, 'postgres/postmaster.pid');

  test('it prints its address and the demo logins', () => {
    const { stdout } = portal.running.gateway.output;
    expect(stdout).toContain(`Hearth is running at ${portal.url}`);
    expect(stdout).toMatch(/foster +Grace Okafor/);
  });

  test('the migrations make exactly what the entities describe', async () => {
    expect(await portal.hearth('migrate', '--check')).toMatchObject({
      code: 0,
      stdout: 'The database is up to date.\n',
    });
    await portal.query('ALTER TABLE provider_records.pets ADD COLUMN stray text');
    expect(await portal.hearth('migrate', '--check')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('"stray"'),
    });
    await portal.query('ALTER TABLE provider_records.pets DROP COLUMN stray');
  });

  test('a taken port gets one plain line', async () => {
    expect(await portal.hearth('start')).toEqual({
      code: 1,
      stdout: '',
      stderr: `Port ${portal.settings.PORT} is taken. Stop what is using it, or set PORT to another.\n`,
    });
  });

  test.each([
    [{ PORT: 'eighty' }, 'The setting PORT must be a whole number from 1 to 65535.'],
    [{ SMTP_URL: 'mail.example.org' }, 'The setting SMTP_URL must be an address like'],
    [{ SECRET_KEY: 'short' }, 'The setting SECRET_KEY must be at least 32 characters.'],
    [{ TRUSTED_PROXIES: 'nginx' }, 'The setting TRUSTED_PROXIES must be addresses or ranges'],
    [{ S3_BUCKET: 'files', S3_ACCESS_KEY_ID: 'id' }, 'also set S3_ENDPOINT, S3_SECRET_ACCESS_KEY.'],
    [{}, 'This database holds a demo.'],
  ])('%j without --demo gets one plain line', async (settings, line) => {
    const { code, stderr } = await hearth(['start'], {
      ...portal.settings,
      PORT: await freePort(),
      ...settings,
    });
    expect(code).toBe(1);
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(line)]);
  });

  test('a database that does not answer gets one plain line, without its password', async () => {
    const DATABASE_URL = `postgres://hearth:hush@127.0.0.1:${await freePort()}/hearth`;
    const { stderr } = await hearth(['migrate'], { ...portal.settings, DATABASE_URL });
    expect(stderr).toMatch(/^The database cannot be reached: .*\n$/);
    expect(stderr).not.toContain('hush');
  });

  test('Ctrl-C stops the database too, and commands work while the portal is stopped', async () => {
    expect(await portal.running.gateway.stop('SIGINT')).toMatchObject({ code: 0, stderr: '' });
    expect(existsSync(pidFile())).toBe(false);
    expect((await portal.import('providers', newHome)).code).toBe(0);
    expect(existsSync(pidFile())).toBe(false);
    await portal.start();
    expect(await homesOf(portal)).toBe(6);
  });

  test.each(['the portal', 'the portal and its database'])(
    'it recovers after kill -9 of %s',
    async (killed) => {
      await portal.running.gateway.stop('SIGKILL');
      if (killed.includes('database'))
        process.kill(parseInt(readFileSync(pidFile(), 'utf8')), 'SIGKILL');
      await portal.start();
      expect(await homesOf(portal)).toBe(6);
    },
  );
});

describe('on a machine without PostgreSQL', () => {
  const settings = { POSTGRES_BIN: import.meta.dirname };
  let mail, portal;
  beforeAll(async () => {
    mail = await startMailServer();
    portal = await startPortal({
      settings: { ...settings, SMTP_URL: mail.url },
      ownCluster: true,
      how: ownProcess(),
      fill: () => undefined,
    });
  });
  afterAll(async () => {
    await portal.stop();
    await mail.stop();
  });

  test('the demo runs on PGlite, says so, and sends mail', async () => {
    expect(portal.running.gateway.output.stdout).toContain('Database: PGlite');
    await eventually(() => expect(mail.about('R-1003')).toHaveLength(1));
  });

  test('what was imported beside the running demo outlives kill -9', async () => {
    expect((await portal.import('providers', newHome)).code).toBe(0);
    await portal.running.gateway.stop('SIGKILL');
    await portal.start();
    expect(await homesOf(portal)).toBe(6);
  });

  test('a real portal refuses to start', async () => {
    const { stderr } = await hearth(['start'], {
      ...settings,
      DATA_DIR: join(portal.dataDir, 'real'),
      PORT: await freePort(),
    });
    expect(stderr).toBe('PostgreSQL 15 or later was not found. Install it, or set DATABASE_URL.\n');
  });
});
