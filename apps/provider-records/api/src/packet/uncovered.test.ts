import { sourceOf } from '@hearth/testing';

test('hours cover the days on which enough of them hold at once', async () => {
  const { coveredBySum, uncovered } = await sourceOf(import.meta.dirname, 'uncovered.ts');
  const parts = [
    { from: '2024-01-10', to: '2025-01-10', units: 0.7 },
    { from: '2024-03-01', to: '2025-03-01', units: 0.1 },
    { from: '2025-02-01', to: '2026-02-01', units: 0.7 },
    { from: '2025-06-01', to: null, units: 0.8 },
  ];
  expect(uncovered({ from: '2024-01-01', to: '2027-01-01' }, coveredBySum(parts, 0.8))).toEqual([
    { from: '2024-01-01', to: '2024-02-29' },
    { from: '2025-01-11', to: '2025-01-31' },
    { from: '2025-03-02', to: '2025-05-31' },
  ]);
});
