import pg from 'pg';
import {
  DataSource,
  QueryFailedError,
  type EntityManager,
  type Logger,
  type MigrationInterface,
} from 'typeorm';
import { PostgresNaming } from './naming';
import { PreparingClient } from './preparing-client';

/** A connection pool, or the one connection of a transaction. */
export type Db = EntityManager;

/** What one owner keeps in the database. */
export interface Schema {
  entities: (new () => object)[];
  migrations: (new () => MigrationInterface)[];
}

const SERVING = 'hearth';

/** The way to a database. */
export interface DatabaseAddress {
  url: string;
  /** Connections take turns in the server's sessions, so nothing may be set, prepared or locked past a transaction. */
  sharedSessions: boolean;
}

// Set after connecting, since a pooler refuses start-up options.
const SERVING_SESSION = `
  -- So that a runaway query or a vanished host holds no lock for good.
  SET statement_timeout = '2min'; SET idle_in_transaction_session_timeout = '5min';
  -- Compiling a query takes longer than any of ours runs.
  SET jit = off;
  -- The default is for spinning disks, and has a few rows of one home fetched in the way of many.
  SET random_page_cost = 1.1`;

const PREPARED_SESSION = `${SERVING_SESSION};
  SET plan_cache_mode = force_generic_plan;
  -- All that these write is when a session was last used. Nobody should wait on the disk for that.
  SET synchronous_commit = off`;

const whileServing = {
  // So that even an idle portal can be seen to be there.
  min: 1,
  // A new connection has to prepare its statements again.
  idleTimeoutMillis: 600_000,
};

interface Pool {
  connections: number;
  serving: boolean;
  /** How long an unused connection stays open, where none need be kept. */
  idleMs?: number;
  /** Told of each query. */
  onQuery?: () => void;
}

const ignore = () => undefined;

/** TypeORM's own loggers would print what people typed. */
const loggerFor = (logQuery: () => void = ignore): Logger => ({
  logQuery,
  logQueryError: ignore,
  logQuerySlow: ignore,
  logSchemaBuild: ignore,
  logMigration: ignore,
  log: ignore,
});

function sourceFor(
  { url, sharedSessions }: DatabaseAddress,
  schemas: Schema[],
  { connections, serving, idleMs, onQuery }: Pool,
  session: string,
) {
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
    applicationName: serving ? SERVING : 'hearth-command',
    poolSize: connections,
    logger: loggerFor(onQuery),
    extra: {
      types,
      ...(!sharedSessions && {
        Client: PreparingClient,
        onConnect: (client: pg.Client) => serving && client.query(session),
      }),
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      ...(idleMs ? { idleTimeoutMillis: idleMs } : serving && whileServing),
    },
  });
}

const generics = new WeakMap<DataSource, DataSource>();

/**
 * Where a prepared read runs. Left to itself, PostgreSQL plans one anew five times on each connection, and
 * often ever after. That can be turned off only for a whole session, so some sessions do nothing else.
 */
export const forPrepared = (db: Db): Db =>
  (!db.queryRunner && generics.get(db.dataSource)?.manager) || db;

export async function connect(address: DatabaseAddress, schemas: Schema[], pool: Pool) {
  const apart = pool.serving && !address.sharedSessions ? Math.floor(pool.connections / 3) : 0;
  const rest = { ...pool, connections: pool.connections - apart };
  const db = await sourceFor(address, schemas, rest, SERVING_SESSION).initialize();
  if (apart > 0) {
    const generic = sourceFor(address, [], { ...pool, connections: apart }, PREPARED_SESSION);
    generics.set(db, await generic.initialize());
  }
  return db;
}

export async function disconnect(db: DataSource): Promise<void> {
  await Promise.all([db.destroy(), generics.get(db)?.destroy()]);
}

/** Whether any part of a portal is running on this database. */
export async function isServed(db: Db): Promise<boolean> {
  const sql =
    'SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1';
  return (await db.query<unknown[]>(sql, [SERVING])).length > 0;
}

/** Makes other transactions that lock the same name wait until this one ends. */
export async function lockFor(tx: Db, name: string): Promise<void> {
  await tx.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [name]);
}

/** The name of the unique or exclusion constraint that refused a write, if that is what happened. */
export function brokenConstraint(error: unknown): string | undefined {
  if (!(error instanceof QueryFailedError)) return undefined;
  const { code, constraint } = error.driverError as pg.DatabaseError;
  return code === '23505' || code === '23P01' ? constraint : undefined;
}
