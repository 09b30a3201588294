import { isAgency } from '@hearth/contracts';
import { publishedFormItems } from '@hearth/provider-records-contract';
import type { HomeVisit } from '@hearth/server/access';
import { and, is, not, pick, rowsOf, select, type RowFrom } from '@hearth/server/database';

/** The forms that a home's licensing checklist asks for, as far as the caller may know. */
export function formItemsOf({ caller, home }: HomeVisit) {
  const item = rowsOf(publishedFormItems);
  return select({
    ...pick(item, 'providerId', 'designId', 'subjectId', 'subjectName'),
    ...pick(item, 'staffOnly', 'personal', 'signed', 'returnedFormId', 'reason'),
  })
    .from(item)
    .where(and(is(item.providerId, home.id), !isAgency(caller) && not(item.staffOnly)));
}
export type AskedItem = RowFrom<typeof formItemsOf>;
