import { palettes, type Palette } from './palette';

type Rgb = number[];

/** Against a card. It leaves WCAG's 4.5 on every other ground that a link stands on. */
const CONTRAST = { light: 6, dark: 7 };

const rgbOf = (hex: string): Rgb => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
const hexOf = (rgb: Rgb) =>
  `#${rgb.map((part) => part.toString(16).padStart(2, '0')).join('')}`.toUpperCase();

/** `share` of one color, and the rest of the other. */
function mixed(one: string, share: number, other: string) {
  const rest = rgbOf(other);
  return hexOf(
    rgbOf(one).map((part, at) => Math.round(part * share + (rest[at] ?? 0) * (1 - share))),
  );
}

/** The same hue, bright enough that adding white leaves a color and not a gray. */
function lit(color: string) {
  const rgb = rgbOf(color);
  const gain = Math.max(1, 160 / Math.max(1, ...rgb));
  return hexOf(rgb.map((part) => Math.round(part * gain)));
}

function luminance(color: string) {
  const [red = 0, green = 0, blue = 0] = rgbOf(color).map((part) =>
    part / 255 <= 0.04045 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** As WCAG 2 defines it. */
function contrast(one: string, other: string) {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/**
 * The palette of an agency. `main` is its chosen color, made darker or lighter if text in it or on
 * it could not be read. `tint` is a ground for that text.
 */
export function colorsOf(chosen: string | null, mode: keyof typeof palettes = 'light'): Palette {
  const palette = palettes[mode];
  if (!chosen) return palette;
  const [from, away] = mode === 'light' ? [chosen, '#000000'] : [lit(chosen), '#FFFFFF'];
  let share = 1;
  while (contrast(mixed(from, share, away), palette.card) < CONTRAST[mode]) share -= 0.01;
  const main = mixed(from, share, away);
  return { ...palette, main, tint: mixed(mode === 'light' ? chosen : main, 0.1, palette.card) };
}

/** The class of what stays light in the dark, as a sheet of paper does. */
export const PAPER = 'paper';

/** The style sheet that sets the palette's variables. It follows the device, and is light in print. */
export function colorRules(chosen: string | null) {
  const variables = (mode: keyof typeof palettes) =>
    Object.entries(colorsOf(chosen, mode)).reduce(
      (rules, [name, color]) => `${rules};--${name}:${color}`,
      `color-scheme:${mode}`,
    );
  return (
    `:root,.${PAPER}{${variables('light')}}` +
    `@media screen and (prefers-color-scheme:dark){:root{${variables('dark')}}}` +
    'body{background:var(--page);color:var(--text)}'
  );
}
