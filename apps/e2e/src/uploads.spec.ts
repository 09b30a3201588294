import sharp from 'sharp';
import { button, expect, field, file, link, PHONE, test } from './fixtures';

test('a family sends a scan and a note from a phone, and is told why a video is refused', async ({
  open,
}) => {
  const raw = { width: 200, height: 600, channels: 1, pageHeight: 300 };
  const scan = await sharp(Buffer.alloc(200 * 600, 200), { raw })
    .tiff()
    .toBuffer();
  const page = await open('foster', PHONE);
  await page.goto('/secure/myworker');
  await field(page, 'Message').fill('From the school office.');
  await field(page, 'Attachments').setInputFiles([
    file('Report card.tif', scan),
    file('IMG_0043.MOV', Buffer.concat([Buffer.from('\0\0\0\x14ftypqt  ')], 100)),
    file('Note.txt', Buffer.from('BMI is 17.')),
  ]);
  await expect(page.getByRole('alert')).toContainText('IMG_0043.MOV: This file is a video');
  await expect(button(page, 'Remove Report card.pdf')).toBeVisible();
  await button(page, 'Send').click();
  await link(page, 'See the conversation').click();
  await expect(link(page, 'Report card.pdf')).toBeVisible();
  await expect(link(page, 'Note.txt')).toBeVisible();
});

test("a passport is saved under the child's name", async ({ open, portal }) => {
  const childId = await portal.childId('Mateo');
  await portal.query(`UPDATE children.children SET name = 'Mateo Núñez 王' WHERE id = $1`, [
    childId,
  ]);
  const page = await open('foster', PHONE);
  await page.goto(`/currentchildren/children?child=${childId}`);
  const download = page.waitForEvent('download');
  await button(page, 'Passport (PDF)').click();
  expect((await download).suggestedFilename()).toMatch(/^Passport - Mateo Núñez 王 - [\d-]+\.pdf$/);
});
