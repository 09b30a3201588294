import { equal } from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { eventually, files, fillLogBook, startPortal } from '../../testing/index.ts';
import { range } from 'd3-array';
import { figure, interleave, ratios } from '../figures.js';
import { residentMegabytes } from '../watch-memory.js';

/** A thread that is idle for 15 seconds ends, and gives its memory back. */
const IDLE_MS = 17_000;

async function seconds(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

const megabytes = ({ running }) => residentMegabytes(running.gateway.pid);

/** The work's result, and the most memory that the portal held meanwhile, above `idle`. */
async function watched(portal, idle, work) {
  let [peak, done] = [idle, false];
  const working = work().finally(() => (done = true));
  while (!done) {
    await Promise.race([working, setTimeout(50)]);
    peak = Math.max(peak, await megabytes(portal));
  }
  return { result: await working, aboveIdle: peak - idle };
}

/** Every PDF here differs from the last, since one that is asked for again is not drawn again. */
async function pdfs(portal, rounds) {
  const [foster, field] = await Promise.all(['foster', 'field'].map(portal.as));
  const [childId, otherId] = await Promise.all(['Mateo', 'Wren'].map(portal.childId));
  let year = 1950;
  const book = (more) => fillLogBook(portal, foster, childId, { year: year++, ...more });
  async function timeBook(more) {
    const path = await book(more);
    return seconds(() => foster.read(path));
  }
  async function passport() {
    const child = `/children/children/${otherId}`;
    await field.post(`${child}/preventative-measures`, { id: randomUUID(), measure: randomUUID() });
    return seconds(() => field.read(`${child}/passport`));
  }
  async function passportDuringYear() {
    const long = foster.read(await book({ days: 365 }));
    const owed = `SELECT FROM shared.outbox WHERE queue = 'long-pdf' AND done_at IS NULL AND due_at > now()`;
    await eventually(async () => equal((await portal.query(owed)).length, 1));
    return (await Promise.all([passport(), long]))[0];
  }

  await Promise.all([timeBook({ days: 30 }), passport()]); // Warms up.
  const { month, whole, word, quiet, busy } = await interleave(rounds, {
    month: () => timeBook({ days: 30 }),
    whole: () => timeBook({ days: 365 }),
    word: () => timeBook({ days: 1, notes: () => 'x'.repeat(20_000) }),
    quiet: passport,
    busy: passportDuringYear,
  });
  return [
    figure('Court PDF, 365 logs of about 2,000 characters', whole, 's'),
    figure('Against 30 logs', ratios(whole, month), 'times', { atMost: 15 }),
    figure('A log that is one word of 20,000 characters', word, 's'),
    figure('Passport, quiet', quiet, 's'),
    figure('While a year of logs is drawn', ratios(busy, quiet), 'times', { atMost: 3 }),
  ];
}

async function photos(portal, rounds) {
  const [foster, kinship] = await Promise.all(['foster', 'kinship'].map(portal.as));
  const send = async (family) =>
    equal((await family.upload(`${family.home}/files`, 'a.heic', files.heic48)).status, 201);
  async function behindTen() {
    const ten = Promise.all(range(10).map(() => send(foster)));
    await setTimeout(500);
    return (await Promise.all([seconds(() => send(kinship)), ten]))[0];
  }
  // Taken once, so that what an earlier round never gave back counts too.
  const idle = await setTimeout(IDLE_MS).then(() => megabytes(portal));
  const fromIdle = (work) => () => setTimeout(IDLE_MS).then(() => watched(portal, idle, work));
  const { alone, behind } = await interleave(rounds, {
    alone: fromIdle(() => seconds(() => send(foster))),
    behind: fromIdle(behindTen),
  });
  const times = (results) => results.map(({ result }) => result);
  const memory = (results) => results.map(({ aboveIdle }) => aboveIdle);
  return [
    figure('A 48 MP HEIC photo', times(alone), 's'),
    figure('Its memory above idle', memory(alone), 'MB', { atMost: 600 }),
    figure("Behind another family's ten", ratios(times(behind), times(alone)), 'times', {
      atMost: 3,
    }),
    figure('Memory above idle for all eleven', memory(behind), 'MB', { atMost: 600 }),
  ];
}

/** How much one login gets stored before it is refused. */
async function quotas(portal) {
  const foster = await portal.as('foster');
  async function untilRefused(send) {
    let answer;
    do answer = await send();
    while (answer.status < 300);
    equal(answer.status, 422);
  }
  const large = Buffer.concat([files.pdf], 20 * 2 ** 20);
  await untilRefused(() => foster.upload(`${foster.home}/files`, 'a.pdf', large));
  const { id, providerId } = foster.session;
  await untilRefused(() =>
    foster.put(`/forms/providers/${providerId}/daily-logs/${randomUUID()}/draft`, {
      version: 0,
      writer: randomUUID(),
      typed: {},
    }),
  );
  const [{ bytes, drafts }] = await portal.query(
    `SELECT (SELECT sum(size) FROM shared.files WHERE uploaded_by = $1 AND unattached) AS bytes,
       (SELECT count(*) FROM forms.drafts WHERE provider_id = $2) AS drafts`,
    [id, providerId],
  );
  return [
    figure('Unattached files that one login can store', [bytes / 2 ** 20], 'MB', { atMost: 500 }),
    figure('Drafts that one home can keep', [Number(drafts)], '', { atMost: 200 }),
  ];
}

export const title = 'PDFs and uploads';

/** None of it depends on the agency's size, and it stores much, so it takes a demo of its own. */
export async function run({ rounds }) {
  const rows = [];
  for (const measure of [pdfs, photos, quotas]) {
    const portal = await startPortal({ settings: { RATE_LIMIT: 0 } });
    rows.push(...(await measure(portal, rounds).finally(portal.stop)));
  }
  return rows;
}
