import { DataSource, MigrationExecutor } from 'typeorm';
import { PlainError } from '../platform/plain-error';
import { lockFor, type Db } from './database';

/** The names of the migrations that have run: none in a database that Hearth has never used. */
export async function ranMigrations(db: Db): Promise<string[]> {
  const [{ used }] = await db.query<[{ used: boolean }]>(
    `SELECT to_regclass('public.hearth_migrations') IS NOT NULL AS used`,
  );
  const sql = 'SELECT name FROM public.hearth_migrations ORDER BY id';
  return used ? (await db.query<{ name: string }[]>(sql)).map(({ name }) => name) : [];
}

/** Old code must not write to tables whose rules it does not know. */
export function refuseNewer(what: string, ran: string[], known: { name?: string }[]): void {
  const unknown = ran.find((name) => !known.some((migration) => migration.name === name));
  if (unknown) {
    throw new PlainError(
      `${what} is from a newer Hearth than this one (it has the migration ${unknown}). Use that version or a later one.`,
    );
  }
}

/** Runs what is pending, all or none, and once however many processes start together. */
export function migrate(db: DataSource): Promise<string[]> {
  return db.transaction(async (tx) => {
    await tx.query('SET LOCAL statement_timeout = 0');
    await lockFor(tx, 'migrations');
    refuseNewer('The database', await ranMigrations(tx), db.migrations);
    const ran = await new MigrationExecutor(db, tx.queryRunner).executePendingMigrations();
    return ran.map((migration) => migration.name);
  });
}

/** The SQL that would make the database match the entities: none, unless a migration is missing. */
export async function schemaDrift(db: DataSource): Promise<string[]> {
  const { upQueries } = await db.driver.createSchemaBuilder().log();
  return upQueries.map(({ query }) => query);
}
