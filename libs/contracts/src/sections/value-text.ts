import { formatDay, formatTime } from '../common/dates';
import { formatCents } from '../common/money';
import { plainText } from '../content/rich-text';
import { linkName, type Field, type Values } from './fields';

type Translate = (english: string) => string;

/** A field's value in words, or null if it is empty. */
export function valueText(
  name: string,
  field: Field,
  row: Values,
  t: Translate = String,
): string | null {
  const value = row[field.kind === 'choice' ? name : linkName(name)] ?? null;
  if (value === null) return null;
  switch (field.kind) {
    case 'boolean':
      return value ? t('Yes') : t('No');
    case 'rich':
      return plainText(String(value));
    case 'date':
      return formatDay(String(value));
    case 'time':
      return formatTime(String(value));
    case 'money':
      return formatCents(Number(value));
    case 'lastFour':
      return `${t('Ends in')} ${value}`;
    case 'choice':
    case 'choices':
      return (
        ([value].flat() as string[])
          .map((option) => t(field.labels?.[option] ?? option))
          .join(', ') || null
      );
    case 'lookups':
      return (value as string[]).join(', ') || null;
    case 'rows':
      return (
        (value as Values[])
          .map((one) =>
            Object.entries(field.fields)
              .flatMap(([key, inner]) => valueText(key, inner, one, t) ?? [])
              .join(', '),
          )
          .join('\n') || null
      );
    default:
      return String(value);
  }
}
