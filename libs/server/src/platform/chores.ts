import { sql } from 'kysely';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Db } from '../database/database';
import { compiled } from '../database/read';
import type { Condition } from '../database/sql';
import { rowsOf, type Table } from '../database/tables';
import type { Platform } from './platform';
import { repeat } from './repeat';

const POLL_MS = 60_000;

/** The schedule is in the database, so that it holds across processes, restarts and a lost queue. */
@Entity({ schema: 'shared', name: 'chores' })
export class ChoreTurn {
  @PrimaryColumn('text') name!: string;
  @Column('timestamptz') dueAt!: Date;
}

/** Regular work, mostly tidying. A turn that fails or is killed is made up for by the next. */
export interface Chore {
  name: string;
  everyHours: number;
  /** Returns how many things it removed or sent. */
  run(platform: Platform): Promise<number>;
}

export const deleteRows = <Row>(
  name: string,
  entity: new () => Row,
  which: (row: Table<Row>) => Condition,
): Chore => ({
  name,
  everyHours: 1,
  async run({ db }) {
    const row = rowsOf(entity);
    const { text, parameters } = compiled(sql`DELETE FROM ${row} WHERE ${which(row)}`);
    return (await db.query<[[], number]>(text, parameters))[1];
  },
});

/** Of the processes that ask when a chore is due, one gets it. */
async function takeTurn(db: Db, { name, everyHours }: Chore): Promise<boolean> {
  const taken = await db.query<unknown[]>(
    `INSERT INTO shared.chores (name, due_at) VALUES ($1, now() + make_interval(secs => $2))
     ON CONFLICT (name) DO UPDATE SET due_at = excluded.due_at WHERE chores.due_at <= now()
     RETURNING name`,
    [name, everyHours * 3600],
  );
  return taken.length > 0;
}

/** Returns the way to stop. */
export function startChores(platform: Platform, chores: Chore[]): () => Promise<void> {
  const { db, log } = platform;
  async function runDue() {
    for (const chore of chores) {
      if (await takeTurn(db.manager, chore))
        log.info({ chore: chore.name, removed: await chore.run(platform) }, 'chore');
    }
  }
  return repeat(POLL_MS, runDue, (error) => log.warn({ error }, 'a chore will be tried again'));
}
