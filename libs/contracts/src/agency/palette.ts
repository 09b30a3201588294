/** Every color of the screens. Each is a CSS variable of its name, such as `var(--card)`. */
const light = {
  page: '#FAF7F2',
  card: '#FFFFFF',
  line: '#E4DED3',
  fieldLine: '#788484',
  text: '#1F2A2A',
  muted: '#566363',
  hover: '#1F2A2A0A',
  // An agency may choose its own for these two. Text on `main` is in the color of a card.
  main: '#0F5C5A',
  tint: '#E3EFEE',
  waiting: '#7A4A00',
  waitingTint: '#FDF0D5',
  overdue: '#A3261A',
  overdueTint: '#FBE4E0',
  done: '#1E6434',
  doneTint: '#E1F1E4',
  pastTint: '#F0ECE4',
};

export type Palette = typeof light;

const dark: Palette = {
  page: '#121717',
  card: '#1B2222',
  line: '#354040',
  fieldLine: '#849191',
  text: '#E8E6E0',
  muted: '#A9B5B4',
  hover: '#E8E6E00F',
  main: '#7CC8C1',
  tint: '#1A3635',
  waiting: '#F0C674',
  waitingTint: '#3A2E14',
  overdue: '#FFA99E',
  overdueTint: '#44221E',
  done: '#92D6A3',
  doneTint: '#1B3623',
  pastTint: '#2A3131',
};

export const palettes = { light, dark };
