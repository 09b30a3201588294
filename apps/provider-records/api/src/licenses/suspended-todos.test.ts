import { borrowPortal, queueOf, sealCase } from '@hearth/testing';

test('a suspended or closed license is on the Safety tab of those who reach a child in that home, until it is lifted', async () => {
  const portal = await borrowPortal();
  const [field, relief, admin, foster] = await Promise.all(
    ['field', 'relief', 'admin', 'foster'].map(portal.as),
  );
  const { number } = (await field.read(`${foster.home}/profile`)).license;
  async function setStatus(status) {
    const { items } = await field.read(`${foster.home}/licenses`);
    const { id, version } = items.findLast((one) => one.number === number && !one.ended);
    await field.patch(`${foster.home}/licenses/${id}`, { version, status });
  }
  const homesOf = async (who) =>
    (await queueOf(who, 'safety&scope=all'))
      .filter(({ title }) => title.text.includes('whose license'))
      .map(({ providerId }) => providerId);
  try {
    await setStatus('Suspended');
    expect([await homesOf(field), await homesOf(relief)]).toEqual([
      [foster.session.providerId],
      [],
    ]);
    await setStatus('Active');
    expect(await homesOf(field)).toEqual([]);
    await setStatus('Closed');
    expect(await homesOf(field)).toHaveLength(1);
    await setStatus('Active');
    await setStatus('Suspended');
    for (const child of ['C-2001', 'C-2002']) await sealCase(admin, child);
    // A respite is booked there too.
    expect(await homesOf(field)).toHaveLength(1);
    await portal.query(`UPDATE children.placements SET canceled = true WHERE kind = 'Respite'`);
    expect(await homesOf(field)).toEqual([]);
  } finally {
    await portal.stop();
  }
});
