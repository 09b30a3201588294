import { ok } from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { eventually, queryAt, startMailServer } from '../../testing/index.ts';
import { call, nth } from '../call.js';
import { withAgency } from '../deployment.js';
import { figure, interleave } from '../figures.js';

const PATH = '/provider-records/broadcasts';
const OWED = 'SELECT FROM shared.outbox WHERE done_at IS NULL AND due_at < now() + $1';

async function secondsUntil(started, check) {
  await eventually(check, 10 * 60_000);
  return (performance.now() - started) / 1000;
}

async function broadcast(agency, mail, round) {
  const { databaseUrl, people } = agency;
  const [[admin], family] = [people.admin, nth(people.family, round)];
  const owed = (which) => queryAt(databaseUrl, `${OWED} AND ${which}`, ['1 minute']);
  const id = randomUUID();
  const started = performance.now();
  const sent = await call(agency, admin, PATH, { id, text: 'Ice on the roads tonight' });
  const told = await secondsUntil(started, async () =>
    ok((await owed(`payload ->> 'name' = 'broadcast.due'`)).length === 0),
  );

  const message = { id: randomUUID(), kind: 'message', description: 'Could you call us?' };
  const written = performance.now();
  await call(agency, family, `/provider-records/providers/${family.providerId}/requests`, message);
  const passed = await secondsUntil(written, () =>
    ok(mail.received.some(({ text }) => text.includes(message.id))),
  );
  const behind = (await owed('priority > 0')).length;
  const unread = await call(agency, admin, `${PATH}/${id}/unread`);
  await call(agency, admin, `${PATH}/${id}/withdrawal`, {});
  return {
    homes: JSON.parse(sent.answer).homes,
    sent: sent.ms,
    told,
    passed,
    behind,
    unread: unread.ms,
  };
}

export const title = 'A broadcast to every home';

export async function run({ large, rounds }) {
  const mail = await startMailServer();
  const measure = (agency) =>
    interleave(rounds, { all: (round) => broadcast(agency, mail, round) });
  const { all } = await withAgency(large, measure, { SMTP_URL: mail.url }).finally(mail.stop);
  const each = (name) => all.map((round) => round[name]);
  return [
    figure('Homes', each('homes'), ''),
    figure('Its answer', each('sent'), 'ms', { atMost: 1000 }),
    figure('Every inbox has it after', each('told'), 's'),
    figure("A family's message is then mailed after", each('passed'), 's', { atMost: 5 }),
    figure('Mails of the broadcast that it passed', each('behind'), ''),
    figure('Who has not read it', each('unread'), 'ms'),
  ];
}
