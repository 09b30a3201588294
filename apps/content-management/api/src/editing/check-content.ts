import {
  draftFields,
  endsBeforeItBegins,
  undescribedPictures,
  type ContentKind,
  type ContentValues,
} from '@hearth/content-management-contract';
import { bodySchema, emptyValue, isShown, type FieldError, type Values } from '@hearth/contracts';
import type { Visit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { fieldErrors, invalid, refuse } from '@hearth/server/http';
import { checkFields } from '@hearth/server/sections';

function missingToPublish(kind: ContentKind, values: Values): FieldError[] {
  const { error } = bodySchema(kind.fields).safeParse(values);
  return [
    ...(error ? fieldErrors(error.issues) : (kind.check?.(values as never) ?? [])),
    ...undescribedPictures(kind.fields, values),
  ];
}

/** The values as they are to be kept. `trusted` is a version whose files may stay. */
export async function checkContent(
  tx: Db,
  kind: ContentKind,
  visit: Visit,
  { entered, trusted, publish }: { entered: Values; trusted?: Values; publish: boolean },
): Promise<Values> {
  const { isPublic, homeTypes } = entered as ContentValues;
  // Dropping the home types, as is done with other hidden fields, would widen the audience.
  if (isPublic && homeTypes?.length)
    throw refuse('isPublic', 'What is public cannot be kept to some types of home');
  const shown = Object.entries(kind.fields).map(([name, field]) => [
    name,
    isShown(field, entered) ? entered[name] : emptyValue(field),
  ]);
  const values = await checkFields(
    tx,
    draftFields(kind),
    visit,
    Object.fromEntries(shown) as Values,
    trusted,
  );
  if (endsBeforeItBegins(values as ContentValues))
    throw refuse('endTime', 'This cannot be before the begin time');
  const errors = publish ? missingToPublish(kind, values) : [];
  if (errors.length > 0) throw invalid(errors);
  return values;
}
