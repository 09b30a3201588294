import { button, DESKTOP, expect, field, link, PHONE, test } from './fixtures';
import { heldIn } from './own-phone';
import { expectSound } from './soundness';

test('an Admin makes a token, sees it once, finds its use in the trail, and revokes it', async ({
  open,
  portal,
}) => {
  const page = await open('admin', PHONE, { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.goto('/admin/tokens');
  await button(page, 'Make a token').click();
  await field(page, 'Name').fill('Monthly report');
  await button(page, 'Make the token').click();
  await expect(page.getByRole('alert').first()).toContainText(/What it may do|Choose/);
  await page.reload();
  await expect(field(page, 'Name')).toHaveValue('Monthly report');
  await field(page, 'List children, and read their records').check();
  await expectSound(page);
  await button(page, 'Make the token').dblclick();

  await button(page, 'Copy').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const token = await page.evaluate(() => navigator.clipboard.readText());
  await expect(page.getByRole('alertdialog')).toContainText(token);
  await expectSound(page);
  await button(page, 'Done').click();
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    token,
  );
  expect(JSON.stringify(await heldIn(page, 'outbox'))).not.toContain(token);

  const program = Object.assign(portal.visitor(), { token });
  await program.read('/children/children');
  await page.setViewportSize({ ...page.viewportSize(), width: DESKTOP });
  await page.goto('/admin/audit');
  await field(page, 'Person').fill('monthly report');
  await expect(page.getByRole('row')).toHaveText([
    /When/,
    /Monthly report.*Listed children/,
    /Made an API token/,
  ]);

  await page.goto('/admin/tokens');
  const row = page.getByRole('row', { name: /Monthly report/ });
  await expect(row).toContainText('Active');
  await expect(row).not.toContainText('Never');
  await button(row, 'Revoke').click();
  await button(page.getByRole('alertdialog'), 'Revoke').click();
  await expect(row).toContainText('Revoked');
  expect((await program.get('/children/children')).status).toBe(401);
});

test("a worker sees who has opened a child's record, and a family is offered no such list", async ({
  open,
  portal,
}) => {
  const details = `/currentchildren/children?child=${await portal.childId('Sofía')}`;
  const family = await open('foster', PHONE);
  await family.goto(details);
  await link(family.getByRole('main'), 'Medication').first().click();
  await expect(family.getByText('Who has opened this record')).toHaveCount(0);
  await family.waitForLoadState('networkidle');

  const page = await open('field');
  await page.goto(details);
  await link(page.getByRole('main'), 'Who has opened this record').click();
  await expect(page.getByRole('row')).toHaveText([
    /When/,
    /Dana Whitfield.*Overview/,
    /Grace OkaforFamily.*Overview/,
  ]);
  await expectSound(page);
});
