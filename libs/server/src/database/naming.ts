import { snakeCase } from 'change-case';
import { DefaultNamingStrategy, type Table } from 'typeorm';

function constraintName(table: Table | string, columns: string[], suffix: string): string {
  const name = (typeof table === 'string' ? table : table.name).split('.').at(-1);
  return [name, ...columns, suffix].join('_');
}

/** snake_case columns, and the constraint names that PostgreSQL itself would choose. */
export class PostgresNaming extends DefaultNamingStrategy {
  override columnName(property: string, custom: string | undefined) {
    return custom ?? snakeCase(property);
  }
  override primaryKeyName(table: Table | string) {
    return constraintName(table, [], 'pkey');
  }
  override uniqueConstraintName(table: Table | string, columns: string[]) {
    return constraintName(table, columns, 'key');
  }
  override foreignKeyName(table: Table | string, columns: string[]) {
    return constraintName(table, columns, 'fkey');
  }
  override indexName(table: Table | string, columns: string[]) {
    return constraintName(table, columns, 'idx');
  }
}
