/** A row with its `createdAt` in the form that the API gives it. */
export const withIsoDate = <Row extends { createdAt: Date }>(row: Row) => ({
  ...row,
  createdAt: row.createdAt.toISOString(),
});
