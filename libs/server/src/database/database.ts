import pg from 'pg';
import {
  DataSource,
  MigrationExecutor,
  QueryFailedError,
  type EntityManager,
  type MigrationInterface,
} from 'typeorm';
import { PostgresNaming } from './naming';

/** A connection pool, or the one connection of a transaction. */
export type Db = EntityManager;

/** What one owner keeps in the database. */
export interface Schema {
  entities: (new () => object)[];
  migrations: (new () => MigrationInterface)[];
}

export function connect(url: string, schemas: Schema[]): Promise<DataSource> {
  // Calendar dates stay dates, and counts and hours are small enough to be numbers.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.DATE, String);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return new DataSource({
    type: 'postgres',
    driver: pg,
    url,
    connectTimeoutMS: 10_000,
    installExtensions: false,
    entities: schemas.flatMap((schema) => schema.entities),
    migrations: schemas.flatMap((schema) => schema.migrations),
    migrationsTableName: 'hearth_migrations',
    namingStrategy: new PostgresNaming(),
    extra: { types },
  }).initialize();
}

/** Makes other transactions that lock the same name wait until this one ends. */
export async function lockFor(tx: Db, name: string): Promise<void> {
  await tx.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [name]);
}

/** Runs what is pending, all or none, and once however many processes start together. */
export function migrate(db: DataSource): Promise<string[]> {
  return db.transaction(async (tx) => {
    await lockFor(tx, 'migrations');
    const ran = await new MigrationExecutor(db, tx.queryRunner).executePendingMigrations();
    return ran.map((migration) => migration.name);
  });
}

/** The SQL that would make the database match the entities: none, unless a migration is missing. */
export async function schemaDrift(db: DataSource): Promise<string[]> {
  const { upQueries } = await db.driver.createSchemaBuilder().log();
  return upQueries.map(({ query }) => query);
}

/** The name of the unique or exclusion constraint that refused a write, if that is what happened. */
export function brokenConstraint(error: unknown): string | undefined {
  if (!(error instanceof QueryFailedError)) return undefined;
  const { code, constraint } = error.driverError as pg.DatabaseError;
  return code === '23505' || code === '23P01' ? constraint : undefined;
}
