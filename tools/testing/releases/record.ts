// Writes a release's backup, and what that release read from it.
import { equal } from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { kindNames } from '@hearth/content-management-contract';
import { deskNames } from '@hearth/contracts';
import { CONTENT } from '../content';
import { operationsOf } from '../operations';
import { startPortal } from '../portal';
import { jobsDone } from '../seeded-demo';
import { lastingAnswer } from './answers';
import { fillDemo } from './use';

const ALL = '?pageSize=200';
const folder = join(import.meta.dirname, process.argv[2]);
const portal = await startPortal();
const reads = [];

async function record(login, path) {
  const answer = await lastingAnswer(await portal.as(login), path);
  reads.push({ login, path, answer });
  return answer;
}

const listed = async (login, path) => (await (await portal.as(login)).read(path + ALL)).items;

async function recordAgency() {
  for (const { path } of await operationsOf(portal))
    if (/\/sections\/.*\/export$/.test(path)) await record('admin', path);
  for (const path of ['/settings', '/state-rules', '/staff-users', '/agreements/templates'])
    await record('admin', path);
  for (const { id } of await listed('admin', '/forms/leads'))
    await record('admin', `/forms/leads/${id}`);
  for (const kind of kindNames) {
    for (const { id } of await listed('editor', `${CONTENT}/edit/${kind}`))
      await record('editor', `${CONTENT}/edit/${kind}/${id}/versions${ALL}`);
  }
}

async function recordHome(login) {
  const { providerId } = (await portal.as(login)).session;
  const of = (service, rest) => `/${service}/providers/${providerId}/${rest}`;
  async function each(list, more = () => []) {
    for (const { id } of await listed(login, list)) {
      for (const part of more(await record(login, `${list}/${id}`)))
        await record(login, `${list}/${id}/${part}`);
    }
  }
  const attached = ({ messages }) =>
    messages.flatMap(({ files }) => files.map(({ id }) => `files/${id}`));
  for (const desk of deskNames) await each(of(desk, 'requests'), attached);
  await each(of('provider-records', 'documents'), () => ['file']);
  for (const kind of ['daily-logs', 'incidents', 'assessments']) await each(of('forms', kind));
  await each(of('forms', 'mileage'), ({ draft }) => (draft ? [] : ['claim']));
  const agreements = of('agreements', 'agreements');
  await each(agreements);
  for (const { id, reference } of await listed(login, of('agreements', 'archive')))
    for (const part of reference ? ['', '/pdf'] : [])
      await record(login, `${agreements}/${id}${part}`);
  await each(of('children', 'previous-children'));
  for (const { id } of await listed(login, of('children', 'children')))
    await each(of('children', `children/${id}/child-documents`), () => ['file']);
  for (const { id } of (await record(login, of('content-management', 'learning'))).passes)
    await record(login, of('content-management', `attempts/${id}`));
}

try {
  const twoStep = await fillDemo(portal);
  await jobsDone(portal.dataDir);
  await recordAgency();
  await recordHome('foster');
  await recordHome('kinship');
  mkdirSync(folder);
  const { code, stderr } = await portal.hearth('backup', join(folder, 'backup.tar.gz'));
  equal(code, 0, stderr);
  writeFileSync(join(folder, 'reads.json.gz'), gzipSync(JSON.stringify({ twoStep, reads })));
} finally {
  await portal.stop();
}
