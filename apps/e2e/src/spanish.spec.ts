import { DEMO_PASSWORD } from '@hearth/testing';
import { button, expect, field, heading, link, PHONE, test } from './fixtures';
import { expectSound, isSettled } from './soundness';

const pageLanguage = (page) => expect(page.locator('html'));

async function logInInSpanish(page, login, password = DEMO_PASSWORD) {
  await field(page, 'Nombre de usuario').fill(login);
  await field(page, 'Contraseña').fill(password);
  await page.keyboard.press('Enter');
}

test('Spanish picked at sign-in stays with the account, and not with the browser', async ({
  open,
  portal,
}) => {
  const page = await open(null, PHONE);
  const scripts = [];
  page.on(
    'request',
    (request) => request.resourceType() === 'script' && scripts.push(request.url()),
  );
  const loaded = async () =>
    (await Promise.all(scripts.map(async (url) => (await fetch(url)).text()))).join();
  await page.goto('/');
  await field(page, 'Username').fill('foster');
  expect(await loaded()).not.toContain('Nombre de usuario');

  await button(page, 'Español').click();
  await expect(field(page, 'Nombre de usuario')).toHaveValue('foster');
  expect(await loaded()).toContain('Nombre de usuario');
  await pageLanguage(page).toHaveAttribute('lang', 'es');
  await logInInSpanish(page, 'foster', 'not-the-one-1');
  await expect(
    page.getByText('El nombre de usuario o la contraseña no son correctos'),
  ).toBeVisible();
  const saved = page.waitForResponse('/api/account/language');
  await logInInSpanish(page, 'foster');
  await saved;
  await link(page, /^Ver las \d+$/).click();
  await expect(link(page, /Renueve su licencia.*vence el \d+ \p{Ll}+ \d{4}/u)).toBeVisible();
  await expectSound(page);

  const elsewhere = await open('foster');
  await elsewhere.goto('/accountmanage');
  await expect(heading(elsewhere)).toHaveText('Mi cuenta');
  await field(elsewhere, 'Contraseña actual').fill(DEMO_PASSWORD);
  for (const label of ['Contraseña nueva', 'Confirme la contraseña'])
    await field(elsewhere, label).fill('a1');
  await button(elsewhere, 'Cambiar la contraseña').click();
  await expect(elsewhere.getByText('Use al menos 7 caracteres')).toBeVisible();
  await button(elsewhere, 'English').click();
  await expect(elsewhere.getByText('Use at least 7 characters')).toBeVisible();
  await pageLanguage(elsewhere).toHaveAttribute('lang', 'en');

  await (await portal.as('kinship')).put('/account/language', { language: 'en' });
  await button(page, 'Salir').click();
  await logInInSpanish(page, 'kinship');
  await expect(button(page, 'Log out')).toBeVisible();
});

test('a browser that was left in Spanish asks, and changes no account by itself', async ({
  open,
}) => {
  const page = await open(null, PHONE);
  await page.goto('/');
  await button(page, 'Español').click();
  await pageLanguage(page).toHaveAttribute('lang', 'es');

  const later = await page.context().newPage();
  await later.goto('/');
  await logInInSpanish(later, 'field');
  await expect(later.getByText('¿En qué idioma')).toBeVisible();
  await later.waitForFunction(isSettled);
  expect(await (await later.request.get('/api/session')).json()).toMatchObject({ language: null });
  await button(later, 'English').click();
  await expect(link(later, 'My account')).toBeVisible();
});
