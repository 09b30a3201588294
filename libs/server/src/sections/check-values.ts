import {
  fileIdsOf,
  ruleErrors,
  unanswered,
  type Field,
  type FieldError,
  type Fields,
  type Section,
  type Value,
  type Values,
} from '@hearth/contracts';
import { todayOf, type RowVisit } from '../access/visit';
import { loadLookups } from '../agency/agency';
import type { Db } from '../database/database';
import { requireOwnUploads } from '../files/attaching';
import { found, invalid, refuse } from '../http/problem';
import { placeReader } from '../places/read-places';
import { sanitizeRichText } from '../rich-text/sanitize';
import { fromList } from './list-values';
import { linkedView } from './section-table';

/**
 * Checks what a schema cannot: the agency's lists, links, and rules across fields. `trusted` holds
 * what the row had before. Returns the entered values, spelled as the lists spell them.
 */
export async function checkValues(
  tx: Db,
  section: Section,
  visit: RowVisit,
  entered: Values,
  trusted: Values = {},
): Promise<Values> {
  const checked = await checkFields(tx, section.fields, visit, entered, trusted);
  for (const [name, field] of Object.entries(section.fields)) {
    const id = entered[name];
    if (field.kind !== 'row' || typeof id !== 'string' || id === trusted[name]) continue;
    if (
      !(await tx.existsBy(linkedView(section, field).name, {
        id,
        providerId: found(visit.home).id,
      }))
    )
      throw refuse(name, 'Choose someone from this home');
  }
  return checked;
}

/**
 * The same for any declared fields, of a section or of a form. `attached` holds the files that the
 * record already has, which stay whoever uploaded them.
 */
export async function checkFields(
  tx: Db,
  declared: Fields,
  visit: RowVisit,
  entered: Values,
  trusted: Values = {},
  attached = fileIdsOf(declared, trusted),
): Promise<Values> {
  const lookups = await loadLookups(tx);
  const errors: FieldError[] = [];

  async function check(path: string, field: Field, value: Value): Promise<Value> {
    if (field.kind === 'rows') {
      const rows = [];
      for (const [index, row] of (value as Values[]).entries())
        rows.push(await checkAll(field.fields, row, `${path}.${index}.`));
      return rows;
    }
    if (field.kind === 'lookups') {
      return (await Promise.all(
        (value as string[]).map((one) => check(path, { ...field, kind: 'lookup' }, one)),
      )) as string[];
    }
    if (field.kind === 'files') {
      for (const id of value as string[]) await check(path, { ...field, kind: 'file' }, id);
    }
    if (typeof value !== 'string') return value;
    if (field.kind === 'rich') {
      const html = sanitizeRichText(value);
      if (!html && field.required)
        errors.push({ field: path, message: field.missing ?? 'Fill this in' });
      return html || null;
    }

    if (field.kind === 'file' && !attached.includes(value)) {
      const [file] = await requireOwnUploads(tx, visit, path, [value]);
      if (field.only === 'picture' && file?.contentType !== 'image/jpeg')
        throw refuse(path, 'Choose a photo');
      if (field.only === 'pdf' && file?.contentType !== 'application/pdf')
        throw refuse(path, 'Choose a PDF');
    }
    const reading = fromList(field, value, lookups);
    if ('value' in reading) return reading.value;
    errors.push({ field: path, message: reading.error, phrase: reading.phrase });
    return value;
  }
  async function checkAll(fields: Fields, values: Values, path = ''): Promise<Values> {
    const checked = { ...values };
    for (const [name, field] of Object.entries(fields)) {
      const value = values[name];
      if (value !== undefined) checked[name] = await check(path + name, field, value);
    }
    return checked;
  }

  const places = (await placeReader(tx, declared))(entered, trusted);
  errors.push(...places.errors);
  const checked = await checkAll(declared, places.values);
  const whole = { ...trusted, ...checked };
  errors.push(...unanswered(declared, whole), ...ruleErrors(declared, whole, todayOf(visit)));
  if (errors.length > 0) throw invalid(errors);
  return checked;
}
