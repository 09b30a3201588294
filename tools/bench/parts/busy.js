import { equal } from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { Client, queryAt } from '../../testing/index.ts';
import { range } from 'd3-array';
import { call, nth } from '../call.js';
import { chained, withAgency } from '../deployment.js';
import { figure, interleave, p95, ratios } from '../figures.js';
import { submitLog } from '../visits.js';

const READ_EVERY_MS = 20;
const IMPORTED = 'Imported by the benchmark';

/** Reads at a steady pace, however slow the answers, for as long as some work takes. */
async function readDuring(agency, work) {
  await chained(agency.dataDir);
  const reads = [];
  const reading = setInterval(() => {
    const family = nth(agency.people.family, reads.length);
    const path = `/provider-records/providers/${family.providerId}/training?pageSize=20`;
    reads.push(call(agency, family, path));
  }, READ_EVERY_MS);
  const started = performance.now();
  await work().finally(() => clearInterval(reading));
  const seconds = (performance.now() - started) / 1000;
  return { seconds, p95: p95((await Promise.all(reads)).map(({ ms }) => ms)) };
}

const PDFS_OWED = `SELECT FROM shared.outbox WHERE queue = 'pdf' AND done_at IS NULL AND payload ? 'document'`;

/** Each log's PDF is held back until all 200 are ordered. */
async function duringPdfs(agency) {
  const { databaseUrl, people } = agency;
  await queryAt(
    databaseUrl,
    `ALTER TABLE shared.outbox ALTER due_at SET DEFAULT now() + interval '1 hour'`,
  );
  for (const family of people.family.slice(0, 200))
    await call(agency, family, ...submitLog(family));
  await queryAt(
    databaseUrl,
    `ALTER TABLE shared.outbox ALTER due_at SET DEFAULT now();
    UPDATE shared.outbox SET due_at = now() WHERE queue = 'pdf' AND done_at IS NULL AND payload ? 'document'`,
  );
  return readDuring(agency, async () => {
    do await setTimeout(1000);
    while ((await queryAt(databaseUrl, PDFS_OWED)).length > 0);
  });
}

/** PostgreSQL's own time to load the rows that were just imported, into the same table with its indexes and checks. It leaves none of them. */
function secondsToCopy(databaseUrl) {
  const imported = `FROM provider_records.training WHERE sponsor = '${IMPORTED}'`;
  const psql = (sql, input) =>
    execFileSync('psql', [databaseUrl, '--quiet', '--command', sql], { input, maxBuffer: 2 ** 28 });
  const rows = psql(`COPY (SELECT * ${imported}) TO STDOUT`);
  const remove = () =>
    [`DELETE ${imported}`, 'VACUUM provider_records.training'].forEach((sql) => psql(sql));
  remove();
  const started = performance.now();
  psql('COPY provider_records.training FROM STDIN', rows);
  const seconds = (performance.now() - started) / 1000;
  remove();
  // With the rows gone, no checklist has changed. Counting them all again would load the next measurement.
  psql('DELETE FROM provider_records.stale_tallies');
  return seconds;
}

async function duringImport(agency, rows) {
  const { url, databaseUrl, people, homes } = agency;
  const lines = range(rows).map(
    (n) =>
      `${100_000 + (n % homes)},,Course ${n},Self-study,${IMPORTED},3/${1 + (n % 28)}/2020,1.5`,
  );
  const file = ['PNumber,Member,Name,Type,Sponsor,Training_Date,Units', ...lines].join('\r\n');
  const admin = Object.assign(new Client(url), { cookie: people.admin[0].cookie });
  const result = await readDuring(agency, async () => {
    const { body } = await admin.upload(
      '/provider-records/sections/training/import',
      'training.csv',
      file,
    );
    equal(body.created, rows, JSON.stringify(body).slice(0, 300));
  });
  return { ...result, copySeconds: secondsToCopy(databaseUrl) };
}

async function measure(agency, rounds) {
  const quietly = () => readDuring(agency, () => setTimeout(5000));
  await quietly(); // Warms up.
  const { quiet, pdfs, large, small } = await interleave(rounds, {
    quiet: quietly,
    pdfs: () => duringPdfs(agency),
    large: () => duringImport(agency, 100_000),
    small: () => duringImport(agency, 10_000),
  });
  const p95s = (results) => results.map((result) => result.p95);
  const seconds = (results) => results.map((result) => result.seconds);
  const copies = large.map(({ copySeconds }) => copySeconds);
  return [
    figure('Read p95, quiet', p95s(quiet), 'ms'),
    figure('While 200 PDFs render', ratios(p95s(pdfs), p95s(quiet)), 'times', { atMost: 2 }),
    figure('While 100,000 rows import', ratios(p95s(large), p95s(quiet)), 'times', { atMost: 2 }),
    figure('200 PDFs', seconds(pdfs), 's'),
    figure('Import of 100,000 rows', seconds(large), 's', { atMost: 30 }),
    figure('COPY of the same rows', copies, 's'),
    figure('Against that', ratios(seconds(large), copies), 'times', { atMost: 10 }),
    figure('Against 10,000 rows', ratios(seconds(large), seconds(small)), 'times', { atMost: 11 }),
  ];
}

export const title = 'Reading during heavy work';

export const run = ({ large, homes, rounds }) =>
  withAgency(large, (agency) => measure({ ...agency, homes }, rounds));
