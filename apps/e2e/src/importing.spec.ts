import { readFileSync } from 'node:fs';
import { button, DESKTOP, expect, expectOfImport, field, file, link, test } from './fixtures';
import { expectSound } from './soundness';

const choose = (page, name, content) => field(page, 'File').setInputFiles(file(name, content));

/** The check ends at a phone's width, where a table has no rows. */
async function checkScreen(page) {
  await expectSound(page);
  await page.setViewportSize({ ...page.viewportSize(), width: DESKTOP });
}

test("a file's columns suggest its section, and its import is previewed, saved and undone", async ({
  open,
}) => {
  const page = await open('admin');
  await page.goto('/import');
  await expect(field(page, 'Section')).toHaveValue('');
  const workers = Array.from(
    { length: 25 },
    (_, n) => `900101,Worker ${n + 1},2019-01-${String(n + 1).padStart(2, '0')}`,
  );
  await choose(
    page,
    'workers.csv',
    ['providerNumber,Resource worker,beginDate', ...workers].join('\n'),
  );
  await expectOfImport(button(page, 'Preview as Workers')).toBeVisible();
  await checkScreen(page);

  await field(page, 'Section').selectOption({ label: 'Providers' });
  await expect(page.getByRole('alert')).toContainText('fits workers better than providers');
  await field(page, 'Section').selectOption({ label: 'Workers' });
  await expect(page.getByRole('row', { name: /^Line 2 / })).toContainText(
    /Okafor.*\(900101\).*Worker 1/,
  );
  await button(page, 'Next').click();
  await expect(page.getByRole('row', { name: 'Line 26' })).toContainText('Jan 25, 2019');
  await checkScreen(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    link(page, 'Download the preview').click(),
  ]);
  expect(
    readFileSync(await download.path(), 'utf8')
      .trim()
      .split('\n'),
  ).toHaveLength(26);

  await button(page, 'Import this file').click();
  await expect(page.getByText('workers.csv added 25 and changed 0.')).toBeVisible();
  await button(page, 'Undo this import').click();
  await button(page.getByRole('alertdialog'), 'Undo this import').click();
  await expect(page.getByText('Undone: 25 removed, 0 restored, 0 left as they are.')).toBeVisible();
  await expect(page.getByText('Imported workers.csv')).toBeHidden();
  await button(page, 'Show its rows').click();
  await expect(page.getByRole('row', { name: /^Line 2 / })).toContainText('Yes');
  await checkScreen(page);
});

test('a new dose is asked about, the answer can be changed, and a preview that has gone stale is not saved', async ({
  open,
  portal,
}) => {
  const dose = (dosage, more = '') =>
    `clientId,medication,dosage,frequency,prescribedBy\nC-2005,Tramex,${dosage},Bedtime,${more}`;
  await portal.import('medications', dose('2 mg'));
  const page = await open('admin');
  await page.goto('/import');
  await choose(page, 'doses.csv', dose('3 mg'));
  await expectOfImport(button(page, 'Preview as Medication')).toBeVisible();
  await button(page, 'Preview as Medication').click();
  await expect(page.getByText('These lines need your answer')).toBeVisible();
  await expect(button(page, 'Import this file')).toBeHidden();
  await checkScreen(page);

  await button(page, 'Keep both doses').click();
  await expect(page.getByText('1 to add, 0 to change')).toBeVisible();
  await button(page, 'Change the answer').click();
  await button(page, 'End the old dose today').click();
  await expect(page.getByRole('row', { name: 'Changed' })).toContainText('End date: (empty) →');
  await checkScreen(page);

  await portal.import('medications', dose('3 mg', 'Dr. Lin'), '--new-dose', 'keep');
  await button(page, 'Import this file').click();
  await expect(page.getByText('The preview was out of date')).toBeVisible();
  await expect(page.getByRole('row', { name: 'Changed' })).toContainText('Dr. Lin → (empty)');
});
