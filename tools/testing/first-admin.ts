import { addPasskey } from './passkey-device';

export const FIRST_ADMIN = {
  name: 'Ida First',
  username: 'ida',
  email: 'ida@agency.example',
  password: 'lantern-path-7',
};

export const setupLinkOf = (portal) =>
  /\S+\/setup\/\S+/.exec(portal.running.gateway.output.stdout)[0];

/** Makes the first Admin of an empty portal, and signs her in. `hearth sample-agency` gives that portal the demo's agency. */
export async function firstAdminOf(portal) {
  const { username, password } = FIRST_ADMIN;
  await portal
    .visitor()
    .post('/setup', { ...FIRST_ADMIN, token: setupLinkOf(portal).split('/').at(-1) });
  const admin = await portal.visitor().signIn(username, password);
  await addPasskey(admin, { currentPassword: password });
  return admin;
}
