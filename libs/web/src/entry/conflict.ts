import { valueText, type Fields, type Values } from '@hearth/contracts';
import { Refusal } from '../api/client';
import { t } from '../language/translate';

const shortened = (text: string) => text.replace(/^(.{300}).+/su, '$1…');

/** Says what a record holds now that it did not when the form was opened. */
export function conflict(fields: Fields, before: object | undefined, latest: object): Refusal {
  if (!before)
    return new Refusal(409, 'This was saved without your latest changes. Save again to add them.');
  const changes = Object.entries(fields)
    .map(([name, field]) => ({
      field,
      was: valueText(name, field, before as Values, t),
      is: valueText(name, field, latest as Values, t),
    }))
    .filter(({ was, is }) => was !== is)
    .map(({ field, is }) => `${t(field.label)}: ${is ? shortened(is) : t('empty')}`)
    .join('; ');
  return new Refusal(
    409,
    t(
      'Someone else changed this while you were editing ({{changes}}). What you typed is kept. Check it and save again.',
      { changes },
    ),
  );
}
