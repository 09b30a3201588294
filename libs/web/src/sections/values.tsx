import {
  valueText,
  rowHeading,
  type Field,
  type Fields,
  type Section,
  type Values,
} from '@hearth/contracts';
import Link from '@mui/material/Link';
import type { ReactNode } from 'react';
import { labelOf } from '../entry/labels';
import { formatDay } from '../language/format';
import { t, term } from '../language/translate';
import type { Fact } from '../tables/Facts';
import { Day } from '../ui/Day';
import { PhoneLink } from '../ui/PhoneLink';

const LONG = 24;

export function showValue(name: string, field: Field, row: Values): ReactNode {
  const text = valueText(name, field, row, t);
  if (text === null) return null;
  if (field.kind === 'phone') return <PhoneLink phone={text} />;
  if (field.kind === 'email')
    return (
      <Link data-long href={`mailto:${text}`}>
        {text}
      </Link>
    );
  // Staff keep the records, in English.
  if (field.kind === 'text' && text === row[name])
    return (
      <span lang="en" data-long={text.length > LONG || undefined}>
        {text}
      </span>
    );
  return field.kind === 'date' ? <Day date={String(row[name])} /> : text;
}

/** The named fields of a row or, without names, all that hold something. */
export function factsOf(
  { fields }: Pick<Section, 'fields'>,
  row: Values,
  names?: string[],
): Fact[] {
  return (names ?? Object.keys(fields)).flatMap((name) => {
    const field = fields[name];
    const value = field ? showValue(name, field, row) : null;
    return field && (names || value !== null) ? [{ label: labelOf(field), value }] : [];
  });
}

/** A row's heading is kept as plain text, which begins with the value of its first field. */
export function readableHeading({ fields, heading: [name = ''] }: Section, heading: string) {
  const field = fields[name];
  if (field?.kind === 'date') return heading.replace(/^\d{4}-\d\d-\d\d$/, formatDay);
  const isListed =
    field?.kind === 'choice' ||
    field?.kind === 'lookup' ||
    (field?.kind === 'text' && field.suggestions);
  return isListed ? heading.replace(/^[^,]+/, term) : heading;
}

export const rowName = (section: Section, row: Values) =>
  readableHeading(section, rowHeading(section, row)) || t(section.title);

/** A row is voided by an action of its own, and never by a field of its form. */
export const editedFields = ({ fields, voidedBy }: Section): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => name !== voidedBy));
