export const colors = {
  text: '#1F2A2A',
  muted: '#566363',
  line: '#CFC8BB',
  alarm: '#A3261A',
};
/** In the agency's color, which each document defines. */
export const accented = { style: 'accent' };
export const small = { fontSize: 8.5, color: colors.muted };
export const TEXT_SIZE = 10;
