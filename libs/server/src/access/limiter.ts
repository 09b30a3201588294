import { phrased } from '@hearth/contracts';
import { RateLimiterPostgres, RateLimiterRes } from 'rate-limiter-flexible';
import { Column, Entity, PrimaryColumn, type DataSource } from 'typeorm';
import { Problem } from '../http/problem';

const WINDOW_MINUTES = 15;

const tooManyTries = () =>
  new Problem(
    429,
    phrased('Too many tries. Wait {{minutes}} minutes, then try again.', {
      minutes: WINDOW_MINUTES,
    }),
  );

/** In the shape that rate-limiter-flexible expects. */
@Entity({ schema: 'shared', name: 'throttles' })
export class Throttle {
  @PrimaryColumn('varchar', { length: 255 }) key!: string;
  @Column('integer', { default: 0 }) points!: number;
  @Column('bigint', { nullable: true }) expire!: string | null;
}

/** Allows so many tries in a quarter of an hour. They are counted in the database, for every process to see. */
export class Limiter {
  private readonly counter: RateLimiterPostgres;

  constructor(db: DataSource, name: string, tries: number) {
    // Unnamed statements, since named ones collide on PGlite's one connection.
    const query = ({ text, values }: { text: string; values: unknown[] }) =>
      db.query(text, values).then((rows: unknown[]) => ({ rows, rowCount: rows.length }));
    this.counter = new RateLimiterPostgres({
      storeClient: { query },
      storeType: 'client',
      schemaName: 'shared',
      tableName: 'throttles',
      tableCreated: true,
      keyPrefix: name,
      duration: WINDOW_MINUTES * 60,
      points: tries,
    });
  }

  allows(key: string): Promise<boolean> {
    return this.counter.consume(key).then(
      () => true,
      (refusal: unknown) => (refusal instanceof RateLimiterRes ? false : Promise.reject(refusal)),
    );
  }

  async take(key: string): Promise<void> {
    if (!(await this.allows(key))) throw tooManyTries();
  }

  /** Refuses if no try is left, and uses none. */
  async requireRoom(key: string): Promise<void> {
    if ((await this.counter.get(key))?.remainingPoints === 0) throw tooManyTries();
  }
}
