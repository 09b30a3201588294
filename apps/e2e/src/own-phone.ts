import { once } from 'node:events';
import { createServer } from 'node:net';
import { DEMO_PASSWORD } from '@hearth/testing';
import { button, expect, field, PHONE } from './fixtures';

/** Marks a family's phone as its own, and waits until it is ready for no signal. */
export async function makeOwn(page) {
  await page.goto('/accountmanage?tab=phone');
  await field(page, 'Current password').fill(DEMO_PASSWORD);
  await button(page, 'This is my own phone').tap();
  await expect(page.getByText('This phone is ready')).toBeVisible({ timeout: 30_000 });
  return page;
}

export const openOwnPhone = async (open, login = 'foster', options = {}) =>
  makeOwn(await open(login, PHONE, { serviceWorkers: 'allow', ...options }));

/** Closes the page, empties the browser's HTTP cache, and opens a new page at `path`. */
export async function coldStart(page, path) {
  const context = page.context();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.close();
  const next = await context.newPage();
  await next.goto(path, { waitUntil: 'commit' });
  return next;
}

/**
 * Stops a portal of the test's own (`portalOptions: {}`). With `hanging`, its port takes calls and
 * answers none. Returns the way to start it again, which takes a command as `portal.start` does.
 */
export async function goOffline(portal, { hanging = false } = {}) {
  await portal.running.gateway.stop();
  const sockets = [];
  const server = createServer((socket) => sockets.push(socket.on('error', () => undefined)));
  if (hanging) await once(server.listen(portal.settings.PORT, '127.0.0.1').unref(), 'listening');
  return async (how = undefined) => {
    server.close();
    for (const socket of sockets) socket.destroy();
    await portal.start('gateway', how);
  };
}

/** Has the page try now, and not at its next round. */
export const noticeSignal = (page) =>
  page.evaluate(() => window.dispatchEvent(new Event('online')));

/** What the device holds in `outbox`, `files` or `copy`. */
export const heldIn = (page, store) =>
  page.evaluate(async (name) => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await done(indexedDB.open('hearth'));
    const rows = await done(db.transaction(name).objectStore(name).getAll());
    return rows.map(({ bytes, ...row }) => ({ ...row, size: bytes?.byteLength }));
  }, store);
