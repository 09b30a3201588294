import { decomposeColor, getContrastRatio } from '@mui/material/styles';
import fc from 'fast-check';
import { colorsOf } from './colors';

const anyColor = fc
  .integer({ min: 0, max: 0xffffff })
  .map((number) => `#${number.toString(16).padStart(6, '0')}`);

const grounds = ['card', 'page', 'tint', 'waitingTint', 'overdueTint', 'doneTint', 'pastTint'];
const inks = ['main', 'text', 'muted', 'waiting', 'overdue', 'done'];

describe.each(['light', 'dark'])('in the %s', (mode) => {
  test('whatever is chosen, any text on any ground meets WCAG AA', () => {
    fc.assert(
      fc.property(fc.option(anyColor), (chosen) => {
        const colors = colorsOf(chosen, mode);
        const faint = inks.flatMap((ink) =>
          grounds
            .filter((ground) => getContrastRatio(colors[ink], colors[ground]) < 4.5)
            .map((ground) => `${ink} on ${ground}`),
        );
        expect(faint).toEqual([]);
      }),
      { seed: 1, numRuns: 500, examples: [[null], ['#FFFFFF'], ['#000000'], ['#FFFF00']] },
    );
  });

  test("a field's outline can be seen", () => {
    const { fieldLine, card, page } = colorsOf(null, mode);
    for (const ground of [card, page])
      expect(getContrastRatio(fieldLine, ground)).toBeGreaterThan(3);
  });
});

test('a color that can be read is shown as it was chosen', () => {
  expect(colorsOf('#1D4E89').main).toBe('#1D4E89');
  expect(colorsOf('#F2B84B', 'dark').main).toBe('#F2B84B');
});

test('navy is still blue in the dark', () => {
  const [red, , blue] = decomposeColor(colorsOf('#000033', 'dark').main).values;
  expect(blue - red).toBeGreaterThan(50);
});
