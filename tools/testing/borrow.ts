import { spawn } from 'node:child_process';
import { existsSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from './eventually';
import { command, freePort, scratchFolder } from './hearth';
import { startMailServer } from './mail-server';
import { DEMO_PASSWORD, handleOf } from './portal';
import { signal } from './run-folder';
import { copySeededDemo, reports } from './seeded-demo';

const TABLES = `SELECT table_schema AS s, table_name AS t FROM information_schema.tables
  WHERE table_type = 'BASE TABLE' AND table_schema NOT IN ('pg_catalog', 'information_schema', 'public', 'bullmq', 'seed')`;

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

async function launchForWorker(notes) {
  const dataDir = scratchFolder();
  await copySeededDemo(dataDir);
  const [port, mailPort] = [await freePort({ lasting: true }), await freePort({ lasting: true })];
  const url = `http://127.0.0.1:${port}`;
  const settings = {
    DATA_DIR: dataDir,
    PORT: port,
    PUBLIC_URL: url,
    DEMO_PASSWORD,
    SMTP_URL: `smtp://127.0.0.1:${mailPort}`,
    LOG_LEVEL: 'error',
    // Its counts are in memory, so they would pass from one test to the next.
    RATE_LIMIT: 0,
  };
  const { PATH, POSTGRES_BIN } = process.env;
  const child = spawn(process.execPath, [command, 'start', '--demo'], {
    env: { PATH, POSTGRES_BIN, ...settings },
    stdio: ['ignore', 'ignore', openSync(join(reports, `portal-${port}.log`), 'w')],
  });
  child.unref();
  const running = { pid: child.pid, url, dataDir, settings, mailPort };
  writeFileSync(notes, JSON.stringify(running));
  await eventually(() => fetch(`${url}/api/health`));
  await handleOf(running).query(KEEP);
  return running;
}

/**
 * A demo with its data as seeded, and its mail server. Each test worker keeps one portal running,
 * since putting the data back takes a fraction of the time that a start does.
 */
export async function borrowPortal() {
  const { HEARTH_TEST_RUN, TEST_PARALLEL_INDEX, JEST_WORKER_ID } = process.env;
  const notes = join(HEARTH_TEST_RUN, TEST_PARALLEL_INDEX ?? JEST_WORKER_ID);
  const noted = existsSync(notes) && JSON.parse(readFileSync(notes, 'utf8'));
  const running = noted && signal(noted.pid, 0) ? noted : await launchForWorker(notes);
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
