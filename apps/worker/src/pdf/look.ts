export const colors = {
  primary: '#0F5C5A',
  text: '#1F2A2A',
  muted: '#566363',
  line: '#CFC8BB',
  alarm: '#A3261A',
};
export const small = { fontSize: 8.5, color: colors.muted };
export const TEXT_SIZE = 10;
