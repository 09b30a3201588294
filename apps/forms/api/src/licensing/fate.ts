import { isAgency } from '@hearth/contracts';
import { publishedSentForms } from '@hearth/provider-records-contract';
import type { Visit } from '@hearth/server/access';
import { and, is, not, pick, rowsOf, scalar, select } from '@hearth/server/database';
import { sql, type Expression } from 'kysely';

/**
 * What became of a form on the licensing checklist. Null while it stands, and if it is on none.
 * Of one that is under several items, a return counts first, and then an item under which it stands.
 */
export function fateOf(
  { caller }: Pick<Visit, 'caller'>,
  providerId: Expression<string> | string,
  formId: Expression<string>,
) {
  const sent = rowsOf(publishedSentForms);
  return scalar(
    select(pick(sent, 'fate'))
      .from(sent)
      .where(
        and(
          is(sent.providerId, providerId),
          is(sent.formId, formId),
          !isAgency(caller) && not(sent.staffOnly),
        ),
      )
      .orderBy(sql`${sent.fate} IS DISTINCT FROM 'returned'`)
      .orderBy(sql`${sent.fate} NULLS FIRST`)
      .limit(1),
  );
}
