import type { ContentKind, ContentValues } from '@hearth/content-management-contract';
import { instantOf, plainText, valueText, type Fields, type Values } from '@hearth/contracts';

const searched = ['text', 'choice', 'email', 'phone'];

function wordsOf(fields: Fields, values: Values, secret: readonly string[] = []): string[] {
  return Object.entries(fields).flatMap(([name, field]) => {
    if (secret.includes(name)) return [];
    if (field.kind === 'rows')
      return (values[name] as Values[]).flatMap((row) => wordsOf(field.fields, row));
    if (field.kind === 'rich') return plainText(String(values[name] ?? ''));
    return searched.includes(field.kind) ? (valueText(name, field, values) ?? []) : [];
  });
}

/** What lists are filtered and sorted by, from a version's `fields`. */
export function columnsOf(kind: ContentKind, fields: Values, agencyZone: string) {
  const values = fields as ContentValues;
  const lastDate = values.lastDate ?? values.date;
  const at = (date?: string | null, time?: string | null) =>
    date && time ? instantOf(date, time, values.timeZone ?? agencyZone) : null;
  return {
    title: values.title,
    words: wordsOf(kind.fields, fields, kind.secret).join('\n'),
    [kind.fields['category']?.kind === 'lookup' ? 'categoryId' : 'category']: values.category,
    featured: values.featured === true,
    date: values.date,
    lastDate,
    startsAt: at(values.date, values.beginTime),
    endsAt: at(lastDate, values.endTime),
    forVisitors: values.isPublic === true,
    forUsers: values.visitorsOnly !== true,
    states: values.states ?? [],
    homeTypes: values.homeTypes ?? [],
    beginDate: values.beginDate,
    endDate: values.endDate,
  };
}
