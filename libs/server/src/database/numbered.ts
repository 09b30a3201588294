/** A column that counts up by itself, for the number that people quote. */
export const numbered = {
  type: 'integer',
  generated: 'identity',
  generatedIdentity: 'ALWAYS',
} as const;
