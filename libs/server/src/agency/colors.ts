type Rgb = number[];

const OWN = { main: '#0F5C5A', tint: '#E3EFEE' };
/** Against white. It leaves WCAG's 4.5 on the darkest ground that a link stands on. */
const CONTRAST = 6;

const rgbOf = (hex: string): Rgb => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
const hexOf = (rgb: Rgb) =>
  `#${rgb.map((part) => part.toString(16).padStart(2, '0')).join('')}`.toUpperCase();

/** `share` of the color, and the rest of a gray from 0 to 255. */
const mixed = (rgb: Rgb, share: number, gray: number): Rgb =>
  rgb.map((part) => Math.round(part * share + gray * (1 - share)));

/** As WCAG 2 defines it. */
function contrastOnWhite(rgb: Rgb) {
  const [red = 0, green = 0, blue = 0] = rgb.map((part) =>
    part / 255 <= 0.04045 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}

/** `main` is the chosen color, darkened if text in it or on it could not be read. `tint` is a ground for that text. */
export function colorsOf(chosen: string | null) {
  if (!chosen) return OWN;
  const rgb = rgbOf(chosen);
  let share = 1;
  while (contrastOnWhite(mixed(rgb, share, 0)) < CONTRAST) share -= 0.01;
  return { main: hexOf(mixed(rgb, share, 0)), tint: hexOf(mixed(rgb, 0.1, 255)) };
}
