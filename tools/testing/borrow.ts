import { spawn } from 'node:child_process';
import { existsSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hash } from '@node-rs/argon2';
import pg from 'pg';
import { eventually } from './eventually';
import { command, DEMO_PASSWORD, freePort, launch } from './hearth';
import { startMailServer } from './mail-server';
import { handleOf } from './portal';
import { queryAt } from './query';
import { copyDemoFiles, lastingFolder, newDatabase, notesOf, signal } from './run';
import { reports } from './seeded-demo';

/** But for what the portal notes of itself as it starts. */
const TABLES = `SELECT table_schema AS s, table_name AS t FROM information_schema.tables
  WHERE table_type = 'BASE TABLE' AND table_name <> 'mail_server'
    AND table_schema NOT IN ('pg_catalog', 'information_schema', 'public', 'bullmq', 'seed')`;

/** Chores are put off, or one could fall due in the middle of any test. */
const KEEP = `CREATE SCHEMA seed; DO $$ DECLARE r record; BEGIN
  UPDATE shared.outbox SET done_at = now();
  UPDATE shared.chores SET due_at = due_at + interval '1 day';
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
const restoring = (first) => `SET session_replication_role = replica; DO $$ DECLARE r record; BEGIN
  FOR r IN ${TABLES} LOOP EXECUTE format('LOCK %I.%I NOWAIT', r.s, r.t); END LOOP;
  ASSERT NOT EXISTS (${ACTIVE_JOBS}), 'a job is running';
  ${first}
  FOR r IN ${TABLES} LOOP
    EXECUTE format('DELETE FROM %I.%I; INSERT INTO %1$I.%2$I OVERRIDING SYSTEM VALUE TABLE seed.%3$I', r.s, r.t, r.s || r.t);
  END LOOP;
  PERFORM setval(name, coalesce(last_value, start_value), last_value IS NOT NULL) FROM seed.sequences;
END $$`;

const EMPTY = `EXECUTE (SELECT 'TRUNCATE ' || string_agg(format('%I.%I', s, t), ',') FROM (${TABLES}) tables);`;

let keeper;

/** On one connection, since a new one spends longer on the catalog than on putting the data back. */
function order({ settings }, sql) {
  keeper ??= new pg.Pool({
    connectionString: settings.DATABASE_URL,
    max: 1,
    allowExitOnIdle: true,
  });
  return keeper.query(sql);
}

/** A mail in hand waits for its PDF. */
const callOffJobs = (running) =>
  order(running, `${CALL_OFF} (queue <> 'pdf' OR NOT EXISTS (${ACTIVE_JOBS} AND name = 'mail'))`);

const restore = (running, first = '') =>
  eventually(async () => {
    await callOffJobs(running);
    await order(running, restoring(first));
  });

/** A hash names its own cost, so the demo's people are checked as anyone is, in no time. */
const cheapHash = () => hash(DEMO_PASSWORD, { memoryCost: 8, timeCost: 1 });

async function prepare() {
  const dataDir = lastingFolder();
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
    // For a test that starts a push service.
    PUSH_SERVICES: `http://127.0.0.1:${await freePort({ lasting: true })}`,
    LOG_LEVEL: 'error',
    // Its counts are in memory, so they would pass from one test to the next.
    RATE_LIMIT: 0,
  };
  await queryAt(
    database.url,
    'UPDATE gateway.users SET password_hash = $1 WHERE password_hash IS NOT NULL',
    [await cheapHash()],
  );
  await queryAt(database.url, KEEP);
  return { url, dataDir, settings, mailPort, database };
}

const logOf = ({ settings }) => join(reports, `portal-${settings.PORT}.log`);

/** From source, in the process of a jest worker. */
async function launchFromSource() {
  const kept = await prepare();
  const running = await launch(['start', '--demo'], kept.settings);
  return { ...kept, output: running.output, stop: running.stop };
}

let forFile;

/** Each file finds the worker's portal as a new one would be, with its files back and no dead rows in its tables. */
async function portalOfFile() {
  const running = await (globalThis.fromSource.lasting.portal ??= launchFromSource());
  await restore(running, EMPTY);
  copyDemoFiles(running.dataDir);
  // Now, since jest loads no module once the file is done.
  const log = logOf(running);
  globalThis.afterFile.push(async () => {
    await callOffJobs(running);
    await keeper.end();
    if (running.output.stderr) writeFileSync(log, running.output.stderr);
  });
  return running;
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
 * A demo with its data as seeded, and its mail server. It keeps running for the next test, also of
 * another file, since putting the data back takes a fraction of the time that a start does. A test that
 * changes the schema needs `startPortal`. Its errors go to tmp/portal-PORT.log.
 */
export async function borrowPortal() {
  const running = await (globalThis.fromSource ? (forFile ??= portalOfFile()) : portalOfWorker());
  await restore(running);
  const mail = await startMailServer(running.mailPort);
  // The next file needs its port, even after a failure.
  globalThis.afterFile?.push(mail.stop);
  return { ...handleOf(running), mail, stop: mail.stop };
}
