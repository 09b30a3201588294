import { equal } from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { Client, files } from '../../testing/index.ts';
import { range } from 'd3-array';
import { call, nth } from '../call.js';
import { withAgency } from '../deployment.js';
import { figure, interleave, p95 } from '../figures.js';
import { familyScreens, staffScreens } from '../visits.js';
import { residentMegabytes } from '../watch-memory.js';

const ROUND_SECONDS = 20;

/** A person stays on a screen for 10 to 50 seconds. */
const pause = () => setTimeout((10 + Math.random() * 40) * 1000, undefined, { ref: false });

/** Five families each send a 48 MP photo at once. */
const sendPhotos = ({ url, people }) =>
  Promise.all(
    people.family.slice(0, 5).map(async ({ cookie, providerId }) => {
      const family = Object.assign(new Client(url), { cookie });
      const path = `/provider-records/providers/${providerId}/files`;
      equal((await family.upload(path, 'a.heic', files.heic48)).status, 201);
    }),
  );

async function crowd(agency, rounds) {
  const { family: families, worker: workers } = agency.people;
  let round = { times: [], errors: [] };
  let over = false;
  const noteTime = ({ ms }) => round.times.push(ms);
  const noteError = (error) => round.errors.push(error);

  /** It adds to the load. Nobody waits for it, so its own times are left out. */
  async function watchBell(person) {
    for (; !over; await setTimeout(10_000, undefined, { ref: false }))
      call(agency, person, '/notices/unread').catch(noteError);
  }

  async function browse(person, screens, step, familyAt) {
    await setTimeout(Math.random() * 30_000, undefined, { ref: false });
    void watchBell(person);
    for (; !over; step++, await pause()) {
      for (const [path, body] of nth(screens, step)(familyAt(step))) {
        call(agency, person, path, body).then(noteTime, noteError);
      }
    }
  }
  for (const n of range(500)) browse(nth(families, n), familyScreens, n, () => nth(families, n));
  const busy = workers.filter(({ userId }) => families.some(({ workerId }) => workerId === userId));
  for (const n of range(50)) {
    const worker = nth(busy, n);
    const own = families.filter(({ workerId }) => workerId === worker.userId);
    browse(worker, staffScreens, n, (step) => nth(own, step));
  }

  async function nextRound() {
    round = { times: [], errors: [] };
    await setTimeout(ROUND_SECONDS * 1000);
    const ended = round;
    round = { times: [], errors: [] };
    for (const error of ended.errors) console.error(error.message);
    return { ...ended, megabytes: await residentMegabytes(agency.pid) };
  }
  await nextRound(); // Warms up.
  const { measured } = await interleave(rounds, { measured: nextRound });
  await sendPhotos(agency);
  const duringPhotos = round;
  const afterPhotos = await nextRound();
  over = true;
  const errorsIn = (some) => some.flatMap(({ errors }) => errors).length;
  const each = (read) => measured.map(read);
  return [
    figure(
      'Calls',
      each(({ times }) => times.length / ROUND_SECONDS),
      'a second',
    ),
    figure('Errors in all rounds', [errorsIn(measured)], '', { atMost: 0 }),
    figure('Errors during and after the photos', [errorsIn([duringPhotos, afterPhotos])], '', {
      atMost: 0,
    }),
    figure(
      'p95',
      each(({ times }) => p95(times)),
      'ms',
      { atMost: 100 },
    ),
    figure(
      'Memory of the one process',
      each(({ megabytes }) => megabytes),
      'MB',
      { atMost: 400 },
    ),
    figure(`The same, ${ROUND_SECONDS} seconds after five photos`, [afterPhotos.megabytes], 'MB', {
      atMost: 400,
    }),
  ];
}

export const title = '500 families and 50 staff';

export const run = ({ large, rounds }) => withAgency(large, (agency) => crowd(agency, rounds));
