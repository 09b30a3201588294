import { readFileSync } from 'node:fs';
import { awaitAgreement, day, DEMO_PASSWORD, files, pdfText, placeWith } from '@hearth/testing';
import { button, expect, field, file, link, PHONE, test } from './fixtures';
import { expectSound, follow } from './soundness';

const [GRACE, DANA] = ['grace.okafor@family.example', 'dana.whitfield@agency.example'];
const followMail = async (page, mail, to, words) =>
  page.goto(/http\S+/.exec((await mail.awaited(to, words)).text)[0]);

async function downloaded(page, start) {
  const download = page.waitForEvent('download');
  await start();
  return readFileSync(await (await download).path());
}

test('from a placement to the archive', async ({ open, portal, mail }) => {
  await placeWith(portal, await portal.as('foster'), 'Wren');
  await mail.awaited(GRACE, 'PA-3004 is ready to sign');
  const family = await open('foster', PHONE);
  await family.goto('/todo');
  await link(family, 'Sign agreement PA-3004').tap();
  await expect(family.getByText('The daily rate is $31.25')).toBeVisible();
  await expect(field(family, 'Grace Okafor')).toBeChecked();
  await expect(field(family, 'Samuel Okafor')).toBeDisabled();

  await button(family, 'Accept and sign').tap();
  await expect(family.getByText('Please fill in the password').last()).toBeVisible();
  await field(family, 'Your password').fill('not-the-one-1');
  await button(family, 'Accept and sign').tap();
  await expect(family.getByText('Tick this to sign').last()).toBeVisible();
  await expectSound(family);
  await family.setViewportSize({ width: PHONE, height: 760 });
  await field(family, 'I consent to sign electronically').check();
  await field(family, 'I have read this agreement and I agree to it').check();
  await field(family, 'Comment').fill('We are <b>ready</b>.');
  await button(family, 'Accept and sign').tap();
  await expect(family.getByText('Invalid password').last()).toBeVisible();
  await field(family, 'Your password').fill(DEMO_PASSWORD);
  await button(family, 'Accept and sign').tap();
  await expect(family.getByText('Signed successfully')).toBeVisible();
  await expect(family.getByText('PA-3004 is signed')).toBeVisible();

  const worker = await open('field');
  await followMail(worker, mail, DANA, 'PA-3004 was signed');
  await expect(worker.getByText('Grace Okafor (signed): We are <b>ready</b>.')).toBeVisible();
  await field(worker, 'Notes').fill('Thank you.');
  await expectSound(worker);
  await button(worker, /^Acknowledge$/).click();
  await expect(worker.getByText('Acknowledged successfully')).toBeVisible();

  await family.goto('/PlacementAgreement?tab=archive');
  const pdf = await downloaded(family, () => button(family, 'Download Wren Abbott').tap());
  expect(pdfText(pdf)).toMatch(/Wren Abbott.*Thank you\..*Certificate of completion/);
  await link(family, 'View PA-3004').tap();
  await expect(family.getByText('Certificate of completion')).toBeVisible();
  await expectSound(family);
  const { search } = new URL(family.url());
  expect(
    await downloaded(family, () => follow(family, `/print/placementagreementDownload${search}`)),
  ).toEqual(pdf);
  await expect(family).toHaveURL('/placementagreement');
  await family.evaluate(() => (window.print = () => (window.printed = document.body.innerText)));
  await follow(family, `/print/placementagreementPrint${search}`);
  await family.waitForFunction(() => window.printed?.includes('Use no physical punishment'));
  await family.evaluate(() => window.dispatchEvent(new Event('afterprint')));
  await expect(family).toHaveURL('/placementagreement');
  await follow(family, `/placement-agreement-pdf${search}`);
  await expect(family.getByRole('main')).toContainText(/SFM.*Use no physical punishment/);
  await follow(family, `/fch-acknowledgement${search}`);
  await expect(family.getByRole('alert')).toHaveText('Not authorized to acknowledge');

  await follow(worker, '/agreements/verify');
  await field(worker, 'PDF').setInputFiles(file('copy.pdf', pdf));
  await expect(worker.getByText('copy.pdf is exactly the one on file: PA-3004')).toBeVisible();
  const dataTransfer = await worker.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(['%PDF-1.3'], 'other.pdf'));
    return dragged;
  });
  await worker.getByText('Drop it here').dispatchEvent('drop', { dataTransfer });
  await expect(worker.getByRole('alert')).toContainText('other.pdf is not a sealed agreement');
});

test('through a rejection, a new template and a reissue', async ({ open, portal, mail }) => {
  const family = await open('foster', PHONE);
  await family.goto('/placementagreement');
  await link(family, 'Read and sign PA-3003').tap();
  await button(family, 'Reject this agreement').tap();
  const sheet = family.getByRole('dialog');
  await field(sheet, 'Comment').fill('It says nothing of respite.');
  await button(sheet, /^Reject$/).tap();
  await expect(sheet.getByText('Please fill in the password').last()).toBeVisible();
  await field(sheet, 'Your password').fill(DEMO_PASSWORD);
  await button(sheet, /^Reject$/).tap();
  await expect(family.getByText('PA-3003 was rejected')).toBeVisible();

  const staff = await open('adminstaff');
  await staff.goto('/agreements/templates');
  await link(staff, 'Edit Standard agreement').click();
  await staff.getByRole('textbox', { name: 'Text', exact: true }).fill('Respite is on offer for ');
  await button(staff, 'Insert').first().click();
  await button(staff, "Child's name").click();
  await button(staff, 'Preview').click();
  await expect(staff.getByRole('dialog')).toContainText('Respite is on offer for Sam Example');
  await staff.keyboard.press('Escape');
  await expectSound(staff);
  await button(staff, 'Save').click();
  await expect(staff.getByText('Saved as version 2')).toBeVisible();

  await followMail(staff, mail, DANA, 'PA-3003 was rejected');
  await expect(staff.getByText('It says nothing of respite.')).toBeVisible();
  await link(staff, 'Reissue').click();
  await button(staff.getByRole('dialog'), /^Issue$/).click();
  await expect(staff.getByText('Issued as PA-3004')).toBeVisible();

  await followMail(family, mail, GRACE, 'PA-3004 is ready to sign');
  await expect(family.getByText('Respite is on offer for Sofía Rivera')).toBeVisible();
  await button(family, 'Sign on paper instead').tap();
  await button(family.getByRole('alertdialog'), 'Sign on paper instead').tap();

  await followMail(staff, mail, DANA, 'PA-3004 is wanted on paper');
  await button(staff, 'File a signed paper copy').click();
  await field(staff, 'Signed by').selectOption('Samuel Okafor');
  await field(staff, 'Signed on').fill(day(0));
  await field(staff, 'Signed copy').setInputFiles(file('signed.pdf', files.pdf));
  await expect(button(staff, 'Remove signed.pdf')).toBeVisible();
  await button(staff, 'File it').click();
  await expect(button(staff, /^Signed paper copy/)).toBeVisible();
  await awaitAgreement(await portal.as('foster'), 'Sofía', 'signed');
});
