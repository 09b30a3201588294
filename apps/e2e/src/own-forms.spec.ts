import { button, expect, field, heading, link, PHONE, test } from './fixtures';
import { expectSound } from './soundness';

test('a worker returns a request for permission, and answers the one that replaces it', async ({
  open,
}) => {
  const [worker, family] = [await open('field'), await open('kinship', PHONE)];
  async function openRequest() {
    await worker.goto('/workqueue');
    await link(worker, 'Review: Permission request').click();
  }
  await openRequest();
  await expectSound(worker);
  await button(worker, 'Return for changes').click();
  await field(worker, 'What should be changed?').fill('Is it one night or two?');
  await button(worker, 'Return the form').click();
  await expect(button(worker, 'Accept it as it is')).toBeVisible();

  await family.goto('/todo');
  await link(family, /Change and send again: Permission request/).tap();
  await expect(family.getByText('Is it one night or two?')).toBeVisible();
  await family.getByLabel(/nights/i).fill('2');
  await button(family, 'Submit').tap();
  await expect(family.getByText('You will be told when there is an answer.')).toBeVisible();

  await openRequest();
  await expect(worker.getByText('Replaces')).toBeVisible();
  await worker.getByRole('group', { name: 'Is permission given?' }).getByLabel('No').check();
  await field(worker, 'I give this answer for the agency.').fill('Dana Whitfield');
  await button(worker, 'Send the answer').click();
  await expect(worker.getByText('Fill this in')).toBeVisible();
  await worker.getByRole('group', { name: 'Is permission given?' }).getByLabel('Yes').check();
  await button(worker, 'Send the answer').click();
  await expect(button(worker, 'Change the answer')).toBeVisible();

  await family.request.put('/api/account/language', { data: { language: 'es' } });
  await family.goto(worker.url().replace(/&provider=.*/, ''));
  await expect(heading(family)).toContainText('Solicitud de permiso');
  await expect(family.getByRole('heading', { name: 'La respuesta de la agencia' })).toHaveCount(2);
  await expect(family.getByRole('main')).not.toContainText(/sleepover|Yes|Signed/);
  await expectSound(family);
});
