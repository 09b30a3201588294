import type { Palette } from '@hearth/contracts';

/** A color of the palette, as the device's light or dark mode has it. */
export const token = (name: keyof Palette) => `var(--${name})`;

const tone = (text: keyof Palette, ground: keyof Palette) => ({
  color: token(text),
  backgroundColor: token(ground),
});

/** The colors of a status. A status is always given in words too. */
export const tones = {
  neutral: tone('main', 'tint'),
  waiting: tone('waiting', 'waitingTint'),
  overdue: tone('overdue', 'overdueTint'),
  done: tone('done', 'doneTint'),
  past: tone('muted', 'pastTint'),
};

export type Tone = keyof typeof tones;
