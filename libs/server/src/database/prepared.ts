import pg from 'pg';

const names = new Map<string, string>();

/**
 * Marks a statement to be planned once for each connection, since planning a read through the views
 * takes longer than running it. Only for text from a small, fixed set, and only where one plan suits
 * every value: not for a condition like `$1 IS NULL OR …`.
 */
export function prepared(sql: string): string {
  if (!names.has(sql)) names.set(sql, `hearth_${names.size}`);
  return sql;
}

/** TypeORM has no way to name a statement, so the connection under it does. */
export class PreparingClient extends pg.Client {
  override query(text: unknown, ...rest: unknown[]): never {
    const name = typeof text === 'string' && names.get(text);
    return Reflect.apply(super.query, this, [name ? { name, text } : text, ...rest]) as never;
  }
}
