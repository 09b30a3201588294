import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A migration that only goes forward: the way back from a bad upgrade is a backup. */
export abstract class SqlMigration implements MigrationInterface {
  /** Ends in a millisecond timestamp, which orders the migrations of all schemas. */
  abstract readonly name: string;
  protected abstract readonly sql: string;

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(this.sql);
  }

  down(): Promise<never> {
    return Promise.reject(new Error(`${this.name} cannot be undone`));
  }
}
