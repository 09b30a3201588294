import { spawn } from 'node:child_process';
import { existsSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from './eventually';
import { command, DEMO_PASSWORD, freePort, launch, scratchFolder } from './hearth';
import { startMailServer } from './mail-server';
import { handleOf } from './portal';
import { queryAt } from './query';
import { newDatabase, notesOf, signal } from './run';
import { reports } from './seeded-demo';

/** But for what the portal notes of itself as it starts. */
const TABLES = `SELECT table_schema AS s, table_name AS t FROM information_schema.tables
  WHERE table_type = 'BASE TABLE' AND table_name <> 'mail_server'
    AND table_schema NOT IN ('pg_catalog', 'information_schema', 'public', 'bullmq', 'seed')`;

const KEEP = `CREATE SCHEMA seed; DO $$ DECLARE r record; BEGIN
  UPDATE shared.outbox SET done_at = now();
  FOR r IN ${TABLES} LOOP EXECUTE format('CREATE TABLE seed.%I AS TABLE %I.%I', r.s || r.t, r.s, r.t); END LOOP;
  CREATE TABLE seed.sequences AS SELECT schemaname || '.' || sequencename AS name, last_value, start_value
  FROM pg_sequences WHERE schemaname NOT IN ('public', 'bullmq');
END $$`;

const ACTIVE_JOBS = `SELECT FROM bullmq.job WHERE state = 'active'`;
const CALL_OFF = 'UPDATE shared.outbox SET done_at = now() WHERE done_at IS NULL AND';

/**
 * Fails while the last test's requests or jobs are at work, since what they commit would outlive it.
 * It runs as a replica, so that neither foreign keys nor the audit's trigger mind.
 */
const RESTORE = `SET session_replication_role = replica; DO $$ DECLARE r record; BEGIN
  FOR r IN ${TABLES} LOOP EXECUTE format('LOCK %I.%I NOWAIT', r.s, r.t); END LOOP;
  ASSERT NOT EXISTS (${ACTIVE_JOBS}), 'a job is running';
  FOR r IN ${TABLES} LOOP
    EXECUTE format('DELETE FROM %I.%I; INSERT INTO %1$I.%2$I OVERRIDING SYSTEM VALUE TABLE seed.%3$I', r.s, r.t, r.s || r.t);
  END LOOP;
  PERFORM setval(name, coalesce(last_value, start_value), last_value IS NOT NULL) FROM seed.sequences;
END $$`;

async function prepare() {
  const dataDir = scratchFolder();
  const database = await newDatabase(dataDir);
  const [port, mailPort] = [await freePort({ lasting: true }), await freePort({ lasting: true })];
  const url = `http://127.0.0.1:${port}`;
  const settings = {
    DATA_DIR: dataDir,
    DATABASE_URL: database.url,
    PORT: port,
    PUBLIC_URL: url,
    DEMO_PASSWORD,
    SMTP_URL: `smtp://127.0.0.1:${mailPort}`,
    LOG_LEVEL: 'error',
    // Its counts are in memory, so they would pass from one test to the next.
    RATE_LIMIT: 0,
  };
  await queryAt(database.url, KEEP);
  return { url, dataDir, settings, mailPort, database };
}

const logOf = ({ settings }) => join(reports, `portal-${settings.PORT}.log`);

let forFile;

/** From source, until the file's last test has run. */
async function portalOfFile() {
  const kept = await prepare();
  const running = await launch(['start', '--demo'], kept.settings);
  globalThis.afterFile.push(async () => {
    const { stderr } = await running.stop();
    if (stderr) writeFileSync(logOf(kept), stderr);
    await kept.database.drop();
    rmSync(kept.dataDir, { recursive: true });
  });
  return kept;
}

/** As built. Its notes outlive the worker, which Playwright replaces after a failure. */
async function portalOfWorker() {
  const notes = notesOf(process.env.TEST_PARALLEL_INDEX);
  const noted = existsSync(notes) && JSON.parse(readFileSync(notes, 'utf8'));
  if (noted && signal(noted.pid, 0)) return noted;
  const kept = await prepare();
  const child = spawn(process.execPath, [command, 'start', '--demo'], {
    env: { PATH: process.env.PATH, ...kept.settings },
    stdio: ['ignore', 'ignore', openSync(logOf(kept), 'w')],
  });
  child.unref();
  writeFileSync(notes, JSON.stringify({ ...kept, pid: child.pid }));
  await eventually(() => fetch(`${kept.url}/api/health`));
  return kept;
}

/**
 * A demo with its data as seeded, and its mail server. It keeps running for the next test, since
 * putting the data back takes a fraction of the time that a start does. Its errors go to tmp/portal-PORT.log.
 */
export async function borrowPortal() {
  const running = await (globalThis.fromSource ? (forFile ??= portalOfFile()) : portalOfWorker());
  const portal = handleOf(running);
  await eventually(async () => {
    await portal.query(`${CALL_OFF} queue <> 'pdf'`);
    // A mail in hand waits for its PDF.
    await portal.query(`${CALL_OFF} NOT EXISTS (${ACTIVE_JOBS} AND name = 'mail')`);
    await portal.query(RESTORE);
  });
  const mail = await startMailServer(running.mailPort);
  return { ...portal, mail, stop: mail.stop };
}
