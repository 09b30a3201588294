import type { Value, Values } from '@hearth/contracts';

export type Changes = Record<string, { from: Value; to: Value }>;

/** The entered values that differ from the stored ones, as the audit trail keeps them. */
export function changesTo(stored: Values, entered: Values): Changes {
  return Object.fromEntries(
    Object.entries(entered)
      .map(([name, to]) => [name, { from: stored[name] ?? null, to }] as const)
      .filter(([, { from, to }]) => from !== to),
  );
}

export const isEmpty = (changes: Changes) => Object.keys(changes).length === 0;
