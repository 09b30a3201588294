/** The colors of a status. A status is always given in words too. */
export const tones = {
  neutral: { color: '#0F5C5A', backgroundColor: '#E3EFEE' },
  waiting: { color: '#7A4A00', backgroundColor: '#FDF0D5' },
  overdue: { color: '#A3261A', backgroundColor: '#FBE4E0' },
  done: { color: '#1E6434', backgroundColor: '#E1F1E4' },
  past: { color: '#566363', backgroundColor: '#F0ECE4' },
} as const;

export type Tone = keyof typeof tones;
