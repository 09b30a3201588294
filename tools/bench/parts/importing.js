import { equal } from 'node:assert/strict';
import { range } from 'd3-array';
import { Client, queryAt } from '../../testing/index.ts';
import { withAgency } from '../deployment.js';
import { figure, interleave } from '../figures.js';
import { watchMemory } from '../watch-memory.js';

const ROWS = 490_000;
const IMPORTED = 'Imported by the benchmark';
const PATH = '/provider-records/sections/training/import';

/** Nearly as large as a file may be. */
function fileFor(homes) {
  const lines = range(ROWS).map(
    (n) =>
      `${100_000 + (n % homes)},,Caring for children part ${n},Self-study,${IMPORTED},3/${1 + (n % 28)}/2020,1.5`,
  );
  return ['PNumber,Member,Name,Type,Sponsor,Training_Date,Units', ...lines].join('\r\n');
}

/** On a portal that has just started, so that no earlier work's memory counts as idle. */
const measure = (large, work) =>
  withAgency(large, ({ url, pid, people }) =>
    watchMemory(pid, () =>
      work(Object.assign(new Client(url), { cookie: people.admin[0].cookie })),
    ),
  );

async function putBack({ databaseUrl }) {
  await queryAt(databaseUrl, 'DELETE FROM provider_records.training WHERE sponsor = $1', [
    IMPORTED,
  ]);
  await queryAt(databaseUrl, 'TRUNCATE shared.imports, shared.import_writes');
  await queryAt(databaseUrl, 'VACUUM ANALYZE provider_records.training');
}

export const title = 'An import of 490,000 CSV rows';

export async function run({ large, homes, rounds }) {
  const file = fileFor(homes);
  const load = (counted) => async (admin) => {
    const { body } = await admin.upload(PATH, 'training.csv', file);
    equal(body[counted], ROWS, JSON.stringify(body).slice(0, 300));
  };
  async function undo(admin) {
    const { last } = await admin.read(`${PATH}/last`);
    const { body } = await admin.post(`${PATH}/undo`, { importId: last.id });
    equal(body.last?.undone.removed, ROWS, JSON.stringify(body));
  }
  const measured = await interleave(rounds, {
    'New rows': () => measure(large, load('created')),
    'The same file again': () => measure(large, load('unchanged')),
    Undo: () => measure(large, undo),
  }).finally(() => withAgency(large, putBack));
  return Object.entries(measured).flatMap(([what, results]) => [
    figure(
      `${what}, memory above idle`,
      results.map(({ megabytes }) => megabytes),
      'MB',
      { atMost: 300 },
    ),
    figure(
      what,
      results.map(({ seconds }) => seconds),
      's',
    ),
  ]);
}
