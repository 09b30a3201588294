import { equal } from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { queryAt } from '../../testing/index.ts';
import { withAgency } from '../deployment.js';
import { figure, interleave } from '../figures.js';

const ROWS = 520_000;
const ADDED = 'Added by the benchmark';

async function residentMegabytes(pid) {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', pid]);
  return (Number(stdout) * 1024) / 1e6;
}

const fillUp = ({ databaseUrl }) =>
  queryAt(
    databaseUrl,
    `INSERT INTO provider_records.training (id, provider_id, name, member_id, type_id, sponsor, date, units)
     SELECT gen_random_uuid(), provider_id, name || ', part ' || part, member_id, type_id, '${ADDED}', date, units
     FROM generate_series(1, 25) part, provider_records.training
     LIMIT greatest(0, ${ROWS} - (SELECT count(*) FROM provider_records.training));
     ANALYZE provider_records.training`,
  );

async function putBack({ databaseUrl }) {
  await queryAt(databaseUrl, 'DELETE FROM provider_records.training WHERE sponsor = $1', [ADDED]);
  await queryAt(databaseUrl, 'VACUUM ANALYZE provider_records.training');
}

/** On a portal that has just started, so that no earlier export's memory counts as idle. */
async function exportAs(format, { url, pid, people }) {
  await setTimeout(2000);
  const idle = await residentMegabytes(pid);
  let peak = idle;
  const watching = setInterval(async () => {
    const now = await residentMegabytes(pid);
    peak = Math.max(peak, now);
  }, 100);
  const started = performance.now();
  const response = await fetch(
    `${url}/api/provider-records/sections/training/export?format=${format}`,
    { headers: { cookie: people.admin[0].cookie } },
  );
  await response.body.pipeTo(new WritableStream());
  clearInterval(watching);
  equal(response.status, 200);
  return { megabytes: peak - idle, seconds: (performance.now() - started) / 1000 };
}

export const title = 'An export of 520,000 rows';

export async function run({ large, rounds }) {
  await withAgency(large, fillUp);
  const measured = await interleave(rounds, {
    CSV: () => withAgency(large, (agency) => exportAs('csv', agency)),
    '.xlsx': () => withAgency(large, (agency) => exportAs('xlsx', agency)),
  }).finally(() => withAgency(large, putBack));
  return Object.entries(measured).flatMap(([format, results]) => [
    figure(
      `As ${format}, memory above idle`,
      results.map(({ megabytes }) => megabytes),
      'MB',
      { atMost: 300 },
    ),
    figure(
      `As ${format}`,
      results.map(({ seconds }) => seconds),
      's',
    ),
  ]);
}
