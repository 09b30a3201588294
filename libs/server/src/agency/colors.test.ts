import { sourceOf } from '@hearth/testing';
import { getContrastRatio } from '@mui/material/styles';
import fc from 'fast-check';

let colorsOf;
beforeAll(async () => ({ colorsOf } = await sourceOf(import.meta.dirname, 'colors.ts')));

/** White, the page, and those of the statuses. */
const grounds = ['#FFFFFF', '#FAF7F2', '#FDF0D5', '#FBE4E0', '#E1F1E4', '#F0ECE4'];
const MUTED = '#566363';
const anyColor = fc
  .integer({ min: 0, max: 0xffffff })
  .map((number) => `#${number.toString(16).padStart(6, '0')}`);

test('whatever is chosen, text in it, on it and on its tint meets WCAG AA', () => {
  fc.assert(
    fc.property(anyColor, (chosen) => {
      const { main, tint } = colorsOf(chosen);
      const pairs = [...[...grounds, tint].map((ground) => [main, ground]), [MUTED, tint]];
      return pairs.every(([text, ground]) => getContrastRatio(text, ground) >= 4.5);
    }),
    { seed: 1, numRuns: 2000, examples: [['#FFFFFF'], ['#000000'], ['#FFFF00']] },
  );
});

test('a color that is dark enough is shown as it was chosen', () => {
  expect(colorsOf('#1D4E89').main).toBe('#1D4E89');
});
