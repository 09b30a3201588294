import type { Expression } from 'kysely';
import { select } from '../database/select';
import { and, is, scalar, type Operand } from '../database/sql';
import { pick, rowsOf } from '../database/tables';
import { RequestRecord } from './request.entities';

/** The id of a home's newest open request about a row. */
export function openRequestOn(rowId: Expression<string>, providerId: Operand<string | null>) {
  const request = rowsOf(RequestRecord);
  return scalar(
    select(pick(request, 'id'))
      .from(request)
      .where(
        and(
          is(request.providerId, providerId),
          is(request.status, 'open'),
          is(request.rowId, rowId),
        ),
      )
      .orderBy(request.number, 'desc')
      .limit(1),
  );
}
