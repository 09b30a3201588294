/** The colors of a status. A status is always given in words too. */
export const tones = {
  // The agency's own, which the theme sets.
  neutral: { color: 'var(--main)', backgroundColor: 'var(--tint)' },
  waiting: { color: '#7A4A00', backgroundColor: '#FDF0D5' },
  overdue: { color: '#A3261A', backgroundColor: '#FBE4E0' },
  done: { color: '#1E6434', backgroundColor: '#E1F1E4' },
  past: { color: '#566363', backgroundColor: '#F0ECE4' },
} as const;

export type Tone = keyof typeof tones;
