import type { Field, FieldError, Fields, Values } from '@hearth/contracts';
import { EDIT_CONTENT } from '../permissions';
import type { ContentKind } from './kind';
import type { ContentValues } from './kinds';

function optional(field: Field): Field {
  if (field.kind !== 'rows') return { ...field, required: false };
  const inner = Object.entries(field.fields).map(([name, one]) => [name, optional(one)]);
  return { ...field, required: false, fields: Object.fromEntries(inner) as Fields };
}

/** A draft needs a title, to be found by, and nothing else. */
export const draftFields = ({ fields }: ContentKind): Fields =>
  Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [
      name,
      name === 'title' ? field : optional(field),
    ]),
  );

export const editPermission = (kind: ContentKind) => kind.permission ?? EDIT_CONTENT;

/** The pictures, those in rows included, that nobody has described. */
export function undescribedPictures(fields: Fields, values: Values, path = ''): FieldError[] {
  const own = values['pictureId'] && !values['pictureAlt'];
  return [
    ...(own ? [{ field: `${path}pictureAlt`, message: 'Say what the picture shows' }] : []),
    ...Object.entries(fields).flatMap(([name, field]) =>
      field.kind === 'rows'
        ? (values[name] as Values[]).flatMap((row, index) =>
            undescribedPictures(field.fields, row, `${path}${name}.${index}.`),
          )
        : [],
    ),
  ];
}

/** An earlier hour is a fine end only on a later day. */
export function endsBeforeItBegins({ date, lastDate, beginTime, endTime }: ContentValues) {
  return Boolean(beginTime && endTime && endTime < beginTime && (lastDate ?? date) === date);
}
