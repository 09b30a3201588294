/** Constants of our own as an SQL list. Never for what a person typed. */
export const sqlList = (constants: readonly string[]) =>
  constants.map((constant) => `'${constant}'`).join(', ');

/** A date as the instant at which it starts for the published home that the query calls `home`. */
export const startOfDay = (date: string) => `${date}::timestamp AT TIME ZONE home.time_zone`;

/**
 * A condition: the text holds every word of a parameter, whatever their accents. No words match all.
 * The longest word is asked for by itself, since a trigram index cannot answer LIKE ALL.
 */
export const hasWords = (
  text: string,
  parameter: string,
) => `(coalesce(${parameter}::text, '') = '' OR (
  shared.plain(${text}) LIKE (shared.word_patterns(${parameter}))[1] AND shared.plain(${text}) LIKE ALL(shared.word_patterns(${parameter}))
))`;

/** An instant in the form that the API gives it. */
export const iso = (instant: string) =>
  `to_char((${instant}) AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
