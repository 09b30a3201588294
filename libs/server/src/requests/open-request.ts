/** The column `openRequestId`: a home's newest open request about a row. Both are given in SQL. */
export const openRequestOn = (row: string, home: string) => `(
  SELECT id FROM shared.requests WHERE provider_id = ${home} AND status = 'open' AND row_id = ${row}
  ORDER BY number DESC LIMIT 1
) AS "openRequestId"`;
