import { figureKinds, figureNames } from '@hearth/contracts';
import { startPortal } from '@hearth/testing';

test('a new demo has a year of history, with something in every figure', async () => {
  const portal = await startPortal({ settings: { DEMO_HISTORY: true }, fill: () => undefined });
  try {
    const admin = await portal.as('admin');
    const months = {};
    for (const figure of figureNames) {
      const { items } = await admin.read(
        `/${figureKinds[figure].desk}/figures/groups?figure=${figure}`,
      );
      months[figure] = items.filter(({ value }) => value > 0).length;
    }
    expect(figureNames.filter((figure) => months[figure] === 0)).toEqual([]);
    expect(months['visits-on-time']).toBeGreaterThan(10);
    expect((await admin.read('/figures/choices')).teams).toHaveLength(2);
  } finally {
    await portal.stop();
  }
});
