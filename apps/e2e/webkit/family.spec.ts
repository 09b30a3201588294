import { writeFileSync } from 'node:fs';
import { timeIn } from '@hearth/contracts';
import { DEMO_PASSWORD, files, prescribe, withoutRecentLogs } from '@hearth/testing';
import { Key } from 'selenium-webdriver';
import { expect } from '../src/fixtures';
import { test } from './browser';

/** Keeps the page's next transaction on its own copy from ever ending. */
function holdNextTransaction() {
  const { get } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.get = function (key) {
    const again = () => (get.call(this, key).onsuccess = again);
    if (this.name === 'copy' && !window.held) again();
    window.held ||= this.name === 'copy';
    return get.call(this, key);
  };
}

test("a family's day in WebKit", async ({ portal, webkit }, info) => {
  const { visit, reload, press, type, holds, sees, run } = webkit;
  const [worker, childId] = [await portal.as('field'), await portal.childId('Mateo')];
  await prescribe(worker, childId, { medication: 'Alphex', times: timeIn('America/Chicago') });
  await withoutRecentLogs(portal);
  const stored = (sql) => expect.poll(() => portal.query(sql));

  await test.step('signing in', async () => {
    await visit('/');
    await type('Username', 'foster');
    await type('Password', DEMO_PASSWORD + Key.ENTER);
    await sees('Bedtime log');
    expect(await run(() => document.documentElement.scrollWidth - window.innerWidth)).toBeLessThan(
      1,
    );
    await press('It is mine');
    await sees('This is now your own phone');
  });

  await test.step('a dose', async () => {
    await press('Give Mateo, Alphex');
    await sees('Undo');
    await stored(`SELECT outcome FROM children.doses WHERE medication = 'Alphex'`).toEqual([
      { outcome: 'Given' },
    ]);
  });

  await test.step('leaving a page while it writes to the device', async () => {
    await run(holdNextTransaction);
    await press('Children');
    await expect.poll(() => run(() => window.held)).toBe(true);
    await visit('/myprofile');
    await sees('Bedtime log');
  });

  await test.step('a daily log that outlives a reload', async () => {
    await visit(`/form/logofdailyevents?child=${childId}`);
    await type('How did the day go?', 'Mateo learned to whistle.');
    await reload();
    await holds('How did the day go?', 'Mateo learned to whistle.');
    await press('Submit');
    await sees('reference number is L-');
  });

  await test.step('a date and a time', async () => {
    const year = new Date().getFullYear() + 1;
    await visit(`/currentchildren/calendar?child=${childId}`);
    await press('Add an appointment or visit');
    await type('Kind', 'Dent');
    await type('Date', ['03', '15', year].join(Key.TAB));
    await type('Time', ['2', '30', 'P'].join(Key.TAB));
    await type('Where', 'Derby');
    await press('Add to the calendar');
    await stored(
      `SELECT date::text, left(time::text, 5) AS time FROM children.appointments WHERE place = 'Derby'`,
    ).toEqual([{ date: `${year}-03-15`, time: '14:30' }]);
  });

  await test.step("a message with an iPhone's photo", async () => {
    const photo = info.outputPath('Park.heic');
    writeFileSync(photo, files.heic);
    await visit('/secure/myworker');
    await type('Message', 'At the park today.');
    await type('Attachments', photo);
    await sees('Park.jpg');
    await press('Send');
    await press('See the conversation');
    await sees('At the park today.');
    await expect
      .poll(() => run(() => document.querySelector('img[alt="Park.jpg"]')?.naturalWidth))
      .toBeGreaterThan(0);
  });

  await test.step('a PDF', async () => {
    await visit('/attachdocuments');
    await press('View or download');
    await sees('A made-up document for the Hearth demo.');
    expect(
      await run(() => document.querySelector('img[alt="Page 1"]').naturalWidth),
    ).toBeGreaterThan(1000);
  });
});
