import { timesIn } from '../common/clock';
import { joinNames } from '../common/join-names';
import { formatCents } from '../common/money';
import { inEnglish, type Translate } from '../language/translate';
import { plainText } from '../rich-text/plain-text';
import { linkName, type Field, type Values } from './fields';

/** A field's value in words, or null if it is empty. */
export function valueText(
  name: string,
  field: Field,
  row: Values,
  t: Translate = inEnglish,
): string | null {
  const value = row[field.kind === 'choice' ? name : linkName(name)] ?? null;
  if (value === null || value === '') return null;
  const terms = (entries: string[]) => t('{{entries, terms}}', { entries }) || null;
  switch (field.kind) {
    case 'boolean':
      return value ? t('Yes') : t('No');
    case 'rich':
      return plainText(String(value));
    case 'date':
      return t('{{date, day}}', { date: String(value) });
    case 'time':
      return t('{{time, time}}', { time: String(value) });
    case 'times':
      return timesIn(String(value))
        .map((time) => t('{{time, time}}', { time }))
        .join(', ');
    case 'money':
      return formatCents(Number(value));
    case 'lastFour':
      return t('Ends in {{digits}}', { digits: String(value) });
    case 'choice':
    case 'choices': {
      const chosen = ([value].flat() as string[]).map((option) => field.labels?.[option] ?? option);
      return field.verbatim ? joinNames(chosen) || null : terms(chosen);
    }
    case 'text':
      return field.suggestions ? terms([String(value)]) : String(value);
    case 'lookup':
      return terms([String(row[`${name}Label`] ?? value)]);
    case 'lookups':
      return terms([value].flat() as string[]);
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
