import { randomUUID } from 'node:crypto';
import { borrowPortal, sealCase, secondAdmin } from '@hearth/testing';

let portal, admin, field, relief, adminstaff, foster;

beforeEach(async () => {
  portal = await borrowPortal();
  [admin, field, relief, adminstaff, foster] = await Promise.all(
    ['admin', 'field', 'relief', 'adminstaff', 'foster'].map(portal.as),
  );
});
afterEach(() => portal.stop());

test("a family's login is no way around the caseload or a seal, and the worker hears of what IT staff do to one", async () => {
  const [it, logins] = [await portal.as('it'), `/providers/${foster.session.providerId}/logins`];
  const [samuel] = (await relief.read(logins)).withoutLogin;
  const invite = (who) =>
    who.post(logins, {
      id: randomUUID(),
      memberId: samuel.id,
      username: 'samuel',
      email: 'mine@other.example',
    });
  const password = (who) => who.post(`${logins}/${foster.session.id}/temporary-password`, {});
  expect((await invite(relief)).status).toBe(403);
  expect((await relief.read('/invitations')).total).toBe(0);
  expect((await password(it)).status).toBe(200);
  expect((await field.read('/demo/mailbox')).items[0].text).toContain('Tomas Berg made a login');

  await sealCase(admin, 'C-2001');
  const readdress = it.put(`${logins}/${foster.session.id}`, {
    version: 1,
    username: 'foster',
    email: 'mine@other.example',
  });
  for (const call of [invite(field), invite(adminstaff), password(it), readdress])
    expect((await call).status).toBe(403);
  expect((await invite(admin)).status).toBe(201);
});

test("a colleague's login is no way around a seal", async () => {
  const other = await secondAdmin(portal);
  await sealCase(admin, 'C-2001', [admin, field]);
  const path = `/staff-users/${field.session.id}`;
  const { version, name, username, email, roles } = await admin.read(path);
  const user = { version, name, username, email, roles };
  const refusal = {
    status: 403,
    body: { detail: expect.stringContaining('names this person, and not you') },
  };
  expect(await other.post(`${path}/temporary-password`, {})).toMatchObject(refusal);
  expect(await other.put(path, { ...user, email: 'mine@agency.example' })).toMatchObject(refusal);
  expect((await other.put(path, { ...user, name: 'Dana Ruiz' })).status).toBe(200);
  expect((await admin.post(`${path}/temporary-password`, {})).status).toBe(200);
});
