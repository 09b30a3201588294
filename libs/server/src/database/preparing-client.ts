import pg from 'pg';

const names = new Map<string, string>();

/** Has a statement planned once for each connection. Only for text from a small, fixed set. */
export function plannedOnce(text: string): string {
  if (!names.has(text)) names.set(text, `hearth_${names.size}`);
  return text;
}

/** TypeORM has no way to name a statement, so the connection under it does. */
export class PreparingClient extends pg.Client {
  override query(text: unknown, ...rest: unknown[]): never {
    const name = typeof text === 'string' && names.get(text);
    return Reflect.apply(super.query, this, [name ? { name, text } : text, ...rest]) as never;
  }
}
