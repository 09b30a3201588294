import { readdirSync, rmSync } from 'node:fs';
import { read, utils } from '@e965/xlsx';
import { AWAITED_LOCKS, eventually, ownProcess, scratchFolder, startPortal } from '@hearth/testing';
import Papa from 'papaparse';
import pg from 'pg';

const PATH = '/provider-records/sections/pets';
const TMPDIR = scratchFolder();
const leftOnDisk = () => readdirSync(TMPDIR).filter((name) => name.startsWith('hearth-upload'));

let portal, admin;
beforeAll(async () => {
  portal = await startPortal({ settings: { TMPDIR }, how: ownProcess() });
  admin = await portal.as('admin');
});
afterAll(async () => {
  await portal.stop();
  rmSync(TMPDIR, { recursive: true });
});

test('an export of many batches has every row once and in order, and leaves no file behind', async () => {
  const names = Array.from({ length: 2500 }, (_, index) => `Hen ${1000 + index}`);
  const file = ['providerNumber,pet,quantity', ...names.map((name) => `900101,${name},2`)];
  await portal.import('pets', file.join('\n'));
  const hens = (rows) => rows.map(({ pet }) => pet).filter((pet) => pet?.startsWith('Hen '));

  const csv = String(await admin.read(`${PATH}/export?format=csv`));
  expect(hens(Papa.parse(csv, { header: true }).data)).toEqual(names);
  const rows = utils.sheet_to_json(
    read(await admin.read(`${PATH}/export?format=xlsx`)).Sheets.pets,
  );
  expect(hens(rows)).toEqual(names);
  expect(rows.find(({ pet }) => pet === names[0])).toMatchObject({
    providerNumber: '900101',
    quantity: 2,
  });
  expect(leftOnDisk()).toEqual([]);
});

test('an export stops when its caller has gone', async () => {
  const blocker = new pg.Client(portal.databaseUrl());
  await blocker.connect();
  await blocker.query('BEGIN; LOCK provider_records.pets');
  const exports = () =>
    portal.query(`SELECT FROM shared.audit WHERE action = 'section.export' AND section = 'pets'`);
  const before = await exports();

  const leaving = new AbortController();
  const headers = { cookie: admin.cookie };
  const asked = fetch(`${portal.url}/api${PATH}/export`, { headers, signal: leaving.signal });
  await eventually(async () => expect(await portal.query(AWAITED_LOCKS)).toHaveLength(1));
  // Its file has no name, so a kill would leave nothing.
  expect(leftOnDisk()).toEqual([]);
  leaving.abort();
  await expect(asked).rejects.toThrow('aborted');

  // The thread is free for the next, though the first would still be waiting.
  expect(String(await admin.read('/provider-records/sections/schools/export'))).toContain('900101');
  expect(leftOnDisk()).toEqual([]);
  await blocker.end();
  expect(await exports()).toEqual(before);
});
