import { bodySchema, shownValues, type Fields, type Values } from '@hearth/contracts';
import type { HomeVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { fieldErrors, invalid } from '@hearth/server/http';
import { checkFields } from '@hearth/server/sections';

/** What was sent, as it is stored. What a hidden field holds is dropped unread. `attached` are files that others uploaded for the form. */
export function checkAnswers(
  tx: Db,
  fields: Fields,
  visit: HomeVisit,
  sent: Values,
  attached: string[] = [],
) {
  const { data, error } = bodySchema(fields).safeParse(shownValues(fields, sent));
  if (error) throw invalid(fieldErrors(error.issues));
  return checkFields(tx, fields, visit, shownValues(fields, data as Values), {}, attached);
}
