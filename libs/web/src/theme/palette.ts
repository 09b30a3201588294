import type { Palette } from '@hearth/contracts';
import type { PaletteOptions } from '@mui/material/styles';
import { token } from './tones';

const shades = (main: keyof Palette, tint: keyof Palette) => ({
  main: token(main),
  light: token(tint),
  dark: token(main),
  contrastText: token('card'),
});

/** MUI's names for our colors. */
export const palette: PaletteOptions = {
  primary: shades('main', 'tint'),
  error: shades('overdue', 'overdueTint'),
  success: shades('done', 'doneTint'),
  background: { default: token('page'), paper: token('card') },
  text: { primary: token('text'), secondary: token('muted'), disabled: token('muted') },
  action: {
    active: token('muted'),
    hover: token('hover'),
    disabled: token('fieldLine'),
    disabledBackground: token('line'),
  },
  divider: token('line'),
};

const toward = (other: string) => (color: string, share: number | string) =>
  `color-mix(in srgb, ${color}, ${other} ${Number(share) * 100}%)`;

/** MUI's own would parse a color, and ours are variables. Only touches such as a hover rest on these. */
export const mixers = {
  alpha: (color: string, share: number | string) => toward(color)('transparent', share),
  lighten: toward('white'),
  darken: toward('black'),
};
