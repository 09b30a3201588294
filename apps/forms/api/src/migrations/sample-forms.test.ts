import { definitionFaults, definitionSchema } from '@hearth/forms-contract';
import { startRelease } from '@hearth/testing';

test('an upgraded portal has the samples unpublished: each is sound, and all in Spanish too', async () => {
  const portal = await startRelease(1);
  const designs = await portal.query('SELECT * FROM forms.designs');
  await portal.stop();
  expect(designs).toHaveLength(5);
  for (const { draft, sample, published_id: published } of designs) {
    expect([sample, published]).toEqual([true, null]);
    expect(definitionSchema.parse(draft)).toEqual(draft);
    expect(definitionFaults(draft)).toEqual([]);
    expect(JSON.stringify(draft)).not.toContain('"es":""');
  }
});
