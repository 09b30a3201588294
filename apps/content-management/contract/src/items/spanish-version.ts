import type { Field, Fields, Language, Values } from '@hearth/contracts';

const SUFFIX = 'InSpanish';

/** The name of the field that holds this one's Spanish. */
export const spanishName = (name: string) => name + SUFFIX;
export const isSpanishName = (name: string) => name.endsWith(SUFFIX);

/** Puts an optional twin after each field that declares a `spanish` label, also inside rows. */
export function withSpanish(fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, field]): [string, Field][] => {
      if (field.kind === 'rows') return [[name, { ...field, fields: withSpanish(field.fields) }]];
      if (!field.spanish) return [[name, field]];
      const twin = { ...field, label: field.spanish, required: false };
      return [
        [name, field],
        [spanishName(name), { ...twin, hint: undefined, spanish: undefined }],
      ];
    }),
  );
}

/**
 * Values as a reader gets them: each in Spanish if they read it and it has been written. The
 * `language` of the item, and of each row, is that of its text or, with no text, of its title.
 */
export function inLanguage<Content extends object>(
  language: Language,
  fields: Fields,
  content: Content,
): Content & { language: Language } {
  const values = content as Values;
  const spanishOf = (name: string) => (language === 'es' && values[spanishName(name)]) || null;
  const read = Object.entries(fields).map(([name, field]) => [
    name,
    field.kind === 'rows'
      ? (values[name] as Values[]).map((row) => inLanguage(language, field.fields, row))
      : (spanishOf(name) ?? values[name]),
  ]);
  return {
    ...content,
    ...(Object.fromEntries(read) as Values),
    language: spanishOf(values['text'] ? 'text' : 'title') ? 'es' : 'en',
  };
}
