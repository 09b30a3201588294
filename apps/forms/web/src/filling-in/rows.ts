import { capitalized, type Field, type Fields } from '@hearth/contracts';
import { labelOf, ROW_ID, toTyped, wordOf, type Typed } from '@hearth/web/forms';
import { NIL, v5 as derivedId } from 'uuid';

/**
 * A draft whose rows each have all their fields and an id. A row that was saved without an id gets
 * one from what it says, so that every device gives it the same.
 */
export function withRowIds(fields: Fields, typed: Typed): Typed {
  const whole = { ...typed };
  for (const [name, field] of Object.entries(fields)) {
    if (field.kind !== 'rows' || !Array.isArray(typed[name])) continue;
    const rows = (typed[name] as Typed[]).map((row) => ({ ...toTyped(field.fields, {}), ...row }));
    const said = rows.map((row) => JSON.stringify(row));
    whole[name] = rows.map((row, index) => {
      const earlier = said.slice(0, index).filter((one) => one === said[index]).length;
      return { [ROW_ID]: derivedId(`${earlier} ${said[index]}`, NIL), ...row };
    });
  }
  return whole;
}

export interface Located {
  /** The control's name in the form. */
  name: string;
  label: string;
  field: Field;
  value: unknown;
}

/** The field at a path of names and row ids, unless its row has been removed. */
export function locate(
  fields: Fields,
  typed: Typed,
  [name = '', rowId, ...rest]: string[],
): Located | undefined {
  const field = fields[name];
  if (field?.kind !== 'rows')
    return field && { name, label: labelOf(field), field, value: typed[name] };
  const rows = typed[name] as Typed[];
  const index = rows.findIndex((row) => row[ROW_ID] === rowId);
  const inner = rows[index] && locate(field.fields, rows[index], rest);
  return (
    inner && {
      ...inner,
      name: `${name}.${index}.${inner.name}`,
      label: `${capitalized(wordOf(field, field.noun))} ${index + 1}: ${inner.label}`,
    }
  );
}
