import { isDeepStrictEqual } from 'node:util';
import type { Value, Values } from '@hearth/contracts';

export type Changes = Record<string, { from: Value; to: Value }>;

/** The entered values that differ from the stored ones, as the audit trail keeps them. */
export function changesTo(stored: object, entered: object): Changes {
  const before = stored as Values;
  return Object.fromEntries(
    Object.entries(entered as Values)
      .map(([name, to]) => [name, { from: before[name] ?? null, to }] as const)
      .filter(([, { from, to }]) => !isDeepStrictEqual(from, to)),
  );
}

export const isEmpty = (changes: Changes) => Object.keys(changes).length === 0;

export const valuesBefore = (changes: Changes): Values =>
  Object.fromEntries(Object.entries(changes).map(([name, { from }]) => [name, from]));
