import { DEMO_PASSWORD as password } from '@hearth/testing';
import { TOTP } from 'otpauth';
import { replay } from './cypress';
import { expect, test } from './fixtures';

test("the Cypress smoke test's steps hold, with two-step sign-in", async ({ open, portal }) => {
  const staff = await portal.as('adminstaff');
  const { secret } = (await staff.post('/account/two-step/secret', { currentPassword: password }))
    .body;
  const app = new TOTP({ secret });
  await staff.post('/account/two-step/on', { code: app.generate() });
  // A code works once, and the next is already taken.
  const code = app.generate({ timestamp: Date.now() + 30_000 });

  const page = await open();
  await replay(page, { login: 'adminstaff', password, code }, () => import('../smoke/smoke.cy'));
  expect(await (await page.request.get('/api/session')).text()).not.toContain('adminstaff');
});
