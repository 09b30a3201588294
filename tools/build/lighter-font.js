// A loader that cuts a font down to the weights and features that the theme uses, which nearly halves Inter.
import subsetFont from 'subset-font';

const LAST_LETTER = 0x22ff;

const letters = String.fromCharCode(...Array(LAST_LETTER + 1).keys());

export const raw = true;

export default function lighterFont(font) {
  return subsetFont(font, letters, {
    targetFormat: 'woff2',
    variationAxes: { wght: { min: 400, max: 700 } },
    keepFeatures: ['ccmp', 'kern', 'mark', 'mkmk', 'tnum'],
    // Its copyright and license.
    preserveNameIds: [0, 13, 14],
  });
}
