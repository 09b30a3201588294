/** Constants of our own as an SQL list. Never for what a person typed. */
export const sqlList = (constants: readonly string[]) =>
  constants.map((constant) => `'${constant}'`).join(', ');

/** A date as the instant at which it starts for the published home that the query calls `home`. */
export const startOfDay = (date: string) => `${date}::timestamp AT TIME ZONE home.time_zone`;
