import { randomUUID } from 'node:crypto';
import { borrowPortal } from '@hearth/testing';

test("a saved reply is its author's until it is shared, and then only they or an Admin change it", async () => {
  const portal = await borrowPortal();
  const [field, relief, admin] = await Promise.all(['field', 'relief', 'admin'].map(portal.as));
  const [id, words] = [randomUUID(), { title: 'Visit', text: 'See you then.' }];
  const path = `/saved-replies/${id}`;
  const offered = async (who) =>
    (await who.read('/saved-replies')).items.filter((reply) => reply.id === id);

  await Promise.all([1, 2].map(() => field.post('/saved-replies', { id, ...words })));
  expect(await offered(field)).toMatchObject([{ ...words, editable: true }]);
  expect(await offered(admin)).toEqual([]);
  expect((await admin.send('DELETE', path)).status).toBe(404);

  await field.put(path, { ...words, shared: true, version: 1 });
  expect((await field.put(path, { ...words, version: 1 })).status).toBe(409);
  expect(await offered(relief)).toMatchObject([{ editable: false }]);
  expect((await relief.send('DELETE', path)).status).toBe(403);
  await admin.send('DELETE', path);
  expect(await offered(field)).toEqual([]);
  await portal.stop();
});
