import { mergeFields, type MergeField } from '@hearth/agreements-contract';
import { formatDay, phrased, plainText, type Language } from '@hearth/contracts';
import { refuse } from '@hearth/server/http';

export type MergeValues = Record<MergeField, string>;

/** The field that holds a template's text in each language. */
const textIn = { en: 'text', es: 'spanish' } as const;

const TAG = /<[^>]*>/g;
/** Tags match too, so that nothing inside one, such as a link's address, is taken for a field. */
const FIELD = /<[^>]*>|\{\{([^{}]*)\}\}/g;

const nameOf = (typed: string) =>
  plainText(typed)
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .trim();

const isField = (name: string): name is MergeField => Object.hasOwn(mergeFields, name);

const escaped = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** Fills in a sanitized template. Formatting that begins or ends inside a field is kept. */
export const merge = (template: string, values: MergeValues, language: Language) =>
  template.replace(FIELD, (whole, typed?: string) => {
    if (typed === undefined) return whole;
    const name = nameOf(typed);
    if (!isField(name))
      throw refuse(
        textIn[language],
        phrased('There is no field {{field}}. Choose one under Insert', {
          field: `{{${name.slice(0, 60)}}}`,
        }),
      );
    return escaped(values[name]) + (typed.match(TAG) ?? []).join('');
  });

/** Made up, for previews. */
const examples = {
  'child name': 'Sam Example',
  'client id': 'C-0000',
  'home name': 'Sample, Pat & Lee',
  'home address': '1 Example Street, Anytown',
  'provider number': '000000',
  'daily rate': '$30.00',
  'admissions staff': 'Robin Sample',
  worker: 'Jo Sample',
};

/** A template with made-up people in it. It refuses one that could not be issued as meant. */
export function preview(
  template: string,
  agency: Record<'name' | 'phone' | 'emergencyPhone', string>,
  language: Language,
): string {
  const text = merge(
    template,
    {
      ...examples,
      'child birth date': formatDay('2018-03-04', language),
      'placement date': formatDay('2026-01-05', language),
      'start date': formatDay('2026-01-05', language),
      'issue date': formatDay('2026-01-06', language),
      agency: agency.name,
      'agency phone': agency.phone,
      'emergency phone': agency.emergencyPhone,
    },
    language,
  );
  const broken = /.{0,20}(\{\{|\}\}).{0,20}/.exec(plainText(text));
  if (broken)
    throw refuse(
      textIn[language],
      phrased('A field is not complete near "{{text}}". Insert it again', { text: broken[0] }),
    );
  return text;
}
