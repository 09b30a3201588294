/** A list for a person to read. Semicolons keep a name like "Marcus Bell, Jr." in one piece. */
export const joinNames = (names: readonly string[]) =>
  names.join(names.some((name) => name.includes(',')) ? '; ' : ', ');
