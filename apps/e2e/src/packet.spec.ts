import { readFileSync } from 'node:fs';
import { day, pdfText } from '@hearth/testing';
import { unzipSync } from 'fflate';
import { button, expect, field, heading, link, PHONE, test } from './fixtures';
import { expectSound } from './soundness';

test('an auditor finds a child by keyboard, then reads and downloads the packet', async ({
  open,
}) => {
  const page = await open('auditor', PHONE);
  await page.goto('/reports/packet');
  await button(page, 'Search').click();
  await page.keyboard.type('rivera');
  await expect(page.getByRole('option', { name: 'Mateo Rivera' })).toBeVisible();
  await expectSound(page);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+k');
  await page.keyboard.type('c 2001');
  await page.keyboard.press('Enter');
  await expect(heading(page)).toContainText('Mateo Rivera');

  await page.goto('/reports/packet');
  await button(page, 'Add my homes').click();
  await field(page, 'From').fill(day(-20));
  await expect(link(page, 'No signed agreement for Sofía Rivera')).toBeVisible();
  const saving = page.waitForEvent('download');
  await link(page, 'Download the packet').click();
  const zip = unzipSync(readFileSync(await (await saving).path()));
  expect(pdfText(zip['00 Index.pdf'])).toMatch(/What is missing.*No signed agreement for Sofía/);
  await expect(page.getByText(`Files: ${Object.keys(zip).length - 1}.`)).toBeVisible();
  await link(page, /^Incident report I-/).click();
  await expect(heading(page)).toContainText('incident');
});
