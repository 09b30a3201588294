import { equal } from 'node:assert/strict';
import { queryAt } from '../../testing/index.ts';
import { withAgency } from '../deployment.js';
import { figure, interleave } from '../figures.js';
import { watchMemory } from '../watch-memory.js';

const ROWS = 520_000;
const ADDED = 'Added by the benchmark';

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
const exportAs = (format, { url, pid, people }) =>
  watchMemory(pid, async () => {
    const path = `/api/provider-records/sections/training/export?format=${format}`;
    const response = await fetch(url + path, { headers: { cookie: people.admin[0].cookie } });
    equal(response.status, 200);
    await response.body.pipeTo(new WritableStream());
  });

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
