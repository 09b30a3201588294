import type { Expression } from 'kysely';

export type ColumnSet = Record<string, Expression<unknown>>;

export type Selected<Chosen> = {
  -readonly [Name in keyof Chosen]: Chosen[Name] extends Expression<infer Value> ? Value : never;
};
