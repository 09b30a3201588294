import { readFileSync } from 'node:fs';
import {
  button,
  DESKTOP,
  expect,
  expectOfImport,
  field,
  file,
  heading,
  link,
  PHONE,
  test,
} from './fixtures';
import { expectSound } from './soundness';

async function decide(page, choice, note = '') {
  await page.goto('/workqueue?scope=all&kind=mileage');
  await link(page, /Open.*M-2005/).click();
  await field(page, choice).check();
  await field(page, 'Note to the family').fill(note);
  await button(page, 'Save the decision').click();
  await expect(page.getByText('The family sees it in the portal')).toBeVisible();
}

test('a claim is returned, revised, approved twice, paid in a batch, and found on a statement', async ({
  open,
  mail,
  portal,
}) => {
  await portal.query('UPDATE forms.mileage_rates SET mills = 725');
  const family = await open('foster', PHONE);
  await family.goto('/forms/milagereimbursment');
  await field(family, 'Mateo Rivera').check();
  await field(family, 'From').fill('Wichita, KS');
  await field(family, 'To').fill('Topeka, KS');
  await field(family, 'Miles, one way').fill('1,204.5');
  await field(family, 'Purpose').fill('Court');
  await expect(family.getByText('Total: $873.26')).toBeVisible();
  await button(family, /^Submit$/).tap();
  await expect(family.getByText('Your reference number is M-2005')).toBeVisible();

  const worker = await open('field');
  await decide(worker, 'Return for revision', 'Please check the miles.');
  await expect(worker.getByText(/These towns are 1\d\d miles apart/)).toBeVisible();

  const { email } = (await portal.as('foster')).session;
  await family.goto(/http\S+/.exec((await mail.awaited(email, 'Returned for revision')).text)[0]);
  await expect(family.getByText('Please check the miles.')).toBeVisible();
  await expectSound(family);
  await link(family, 'Revise').tap();
  await expect(
    family.getByText('Dana Whitfield returned this claim: Please check the miles.'),
  ).toBeVisible();
  await field(family, 'Miles, one way').fill('140');
  await field(family, 'Round trip: count the miles twice').check();
  await button(family, /^Submit$/).tap();
  await expect(family.getByText('Your reference number is M-2005')).toBeVisible();

  await expect(family.getByText('Total: $203.00')).toBeVisible();
  await decide(worker, 'Approve');
  const payer = await open('contracts');
  await decide(payer, 'Approve');
  await link(payer.getByLabel('Main menu'), 'Payments').click();
  await button(payer, 'Make a batch of all').click();
  const download = payer.waitForEvent('download');
  await link(payer, 'Export to CSV B-102').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/M-2005.*280,0\.725,203\.00/);
  await button(payer, /Mark paid.*B-102/).click();
  await button(payer, 'Save').click();

  await mail.awaited(email, 'M-2005: Paid');

  await link(family, 'Payments').tap();
  await link(family, 'View').first().tap();
  await expect(family.getByText('M-2005, Wichita, KS to Topeka, KS')).toBeVisible();
  await expect(family.getByRole('main')).toContainText('$203.00');
  await expectSound(family);
});

test("a visitor's referral, sent by keyboard, becomes a home without retyping", async ({
  open,
}) => {
  const visitor = await open(null, PHONE);
  await visitor.goto('/form/fosterparentreferalform');
  await field(visitor, 'First name').focus();
  for (const text of ['Ruth', 'Ames', '620 555 0111', 'ruth@family.example']) {
    await visitor.keyboard.type(text);
    await visitor.keyboard.press('Tab');
  }
  for (const [label, text] of Object.entries({
    'Spouse or second parent': 'Tom Ames',

    City: 'Pratt',
    State: 'Kansas',
    'ZIP code': '67124',
  }))
    await field(visitor, label).fill(text);
  await field(visitor, 'A school').press('Space');
  await field(visitor, 'A school: who, or which?').press('Enter');
  await field(visitor, 'A school: who, or which?').fill('Pratt High');
  await button(visitor, 'Send request').press('Enter');
  await expect(visitor.getByText('Your reference number is F-502')).toBeVisible();

  const worker = await open('field');
  await worker.goto('/workqueue');
  await link(worker, /Open.*Contact Ruth Ames/).click();
  await field(worker, 'Contacted').check();
  await field(worker, 'Note').fill('Keen to start.');
  await button(worker, 'Save').click();
  await expect(worker.getByText('Changes saved')).toBeVisible();
  await expectSound(worker);
  await worker.setViewportSize({ width: DESKTOP, height: 800 });
  await button(worker, 'Make a home').click();
  await field(worker, 'Provider number').fill('900777');
  await button(worker, 'Make the home and invite').click();
  await expect(worker.getByText('License application').first()).toBeVisible();
  await worker.goto(`/myprofile${new URL(worker.url()).search}`);
  await expect(heading(worker)).toHaveText('Ames, Ruth');
  await expect(worker.getByText('Street not given, Pratt, KS 67124')).toBeVisible();
  await link(worker, /^Household/).click();
  await expect(worker.getByRole('row', { name: 'Tom Ames' })).toBeVisible();

  await worker.goto('/leads?tab=sources');
  await expect(worker.getByRole('row', { name: 'A school' })).toHaveText(/A school\s*1\s*1/);
});

test('a line imported to the wrong home is voided from its statement, and restored', async ({
  open,
  portal,
}) => {
  const payer = await open('contracts');
  await payer.goto('/payments?tab=statements');
  const lines =
    'providerNumber,paymentDate,serviceType,notes,amount\n900101,2025-03-14,Mileage,Overpaid on M-2001,(7.60)';
  await field(payer, 'File').setInputFiles(file('paid.csv', lines));
  await expectOfImport(payer.getByText('It is not the payment of claim M-2001')).toBeVisible();
  await button(payer, 'Import this file').click();
  await expect(payer.getByText('1 added')).toBeVisible();

  await payer.goto(
    `/print/rehistory?date=2025-03-14&provider=${(await portal.as('foster')).session.providerId}`,
  );
  await link(payer, 'Void a line').click();
  await button(payer, /^Void Mar 14/).click();
  await field(payer, 'Reason for voiding').fill('Wrong home');
  await button(payer, 'Void this line').click();
  await expect(payer.getByRole('row').last()).toContainText('Voided Wrong home');
  await expectSound(payer);
  await button(payer, 'Restore').click();
  await expect(button(payer, /^Void Mar 14/)).toBeVisible();
});
