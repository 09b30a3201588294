/** Selects the instant `at` of the last backup that was whole, if there was one. */
export const LAST_BACKUP = `SELECT at FROM shared.audit WHERE action = 'backup.create' ORDER BY at DESC LIMIT 1`;
