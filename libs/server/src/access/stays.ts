import { and, is } from '../database/sql';
import type { Columns } from '../database/tables';

/** The stay is where the child lives today, and no respite. */
export const isLivingThere = ({ kind, current }: Columns<{ kind: string; current: boolean }>) =>
  and(is(kind, 'Primary'), current);
