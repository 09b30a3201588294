import { deepEqual, equal } from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import autocannon from 'autocannon';
import { call } from '../call.js';
import { startApart, withAgency } from '../deployment.js';
import { figure, interleave, ratios } from '../figures.js';

const SECONDS = 5;
const CONNECTIONS = 10;

const pathOf = ({ providerId }) => `/provider-records/providers/${providerId}/training?pageSize=20`;

async function startFloor(DATABASE_URL) {
  const child = fork(join(import.meta.dirname, '../floor-server.js'), {
    env: { DATABASE_URL },
    execArgv: [],
  });
  const [url] = await once(child, 'message');
  return { url, stop: () => child.disconnect() };
}

async function requestsASecond({ url }, families) {
  const result = await autocannon({
    url,
    connections: CONNECTIONS,
    duration: SECONDS,
    requests: families.map((family) => ({
      path: `/api${pathOf(family)}`,
      headers: { cookie: family.cookie },
    })),
  });
  equal(result.errors + result.non2xx, 0, `${url} failed some reads`);
  return result['2xx'] / result.duration;
}

async function compare(servers, families, rounds) {
  const [first] = families;
  const read = async (server) => JSON.parse((await call(server, first, pathOf(first))).answer);
  deepEqual(await read(servers.floor), await read(servers.together));

  const measurements = Object.fromEntries(
    Object.entries(servers).map(([name, server]) => [
      name,
      () => requestsASecond(server, families),
    ]),
  );
  await interleave(1, measurements); // Warms up.
  const { floor, together, apart } = await interleave(rounds, measurements);
  return [
    figure('The floor', floor, 'a second'),
    figure('One process', together, 'a second'),
    figure('Services apart', apart, 'a second'),
    figure('One process, of the floor', ratios(together, floor), '', { atLeast: 0.7 }),
    figure('Services apart, of the floor', ratios(apart, floor), '', { atLeast: 0.5 }),
  ];
}

export const title = 'A signed-in read of 20 rows';

export const run = ({ large, rounds }) =>
  withAgency(large, async (together) => {
    const floor = await startFloor(together.databaseUrl);
    const apart = await startApart(large);
    return compare({ floor, together, apart }, together.people.family, rounds).finally(() =>
      Promise.all([floor.stop(), apart.stop()]),
    );
  });
