import { mergeFields, type MergeField } from '@hearth/agreements-contract';
import { phrased, plainText } from '@hearth/contracts';
import { refuse } from '@hearth/server/http';

export type MergeValues = Record<MergeField, string>;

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
export const merge = (template: string, values: MergeValues) =>
  template.replace(FIELD, (whole, typed?: string) => {
    if (typed === undefined) return whole;
    const name = nameOf(typed);
    if (!isField(name))
      throw refuse(
        'text',
        phrased('There is no field {{field}}. Choose one under Insert', {
          field: `{{${name.slice(0, 60)}}}`,
        }),
      );
    return escaped(values[name]) + (typed.match(TAG) ?? []).join('');
  });

/** Made up, for previews. */
const examples: Omit<MergeValues, 'agency' | 'agency phone' | 'emergency phone'> = {
  'child name': 'Sam Example',
  'child birth date': 'Mar 4, 2018',
  'client id': 'C-0000',
  'home name': 'Sample, Pat & Lee',
  'home address': '1 Example Street, Anytown',
  'provider number': '000000',
  'placement date': 'Jan 5, 2026',
  'start date': 'Jan 5, 2026',
  'issue date': 'Jan 6, 2026',
  'daily rate': '$30.00',
  'admissions staff': 'Robin Sample',
  worker: 'Jo Sample',
};

/** A template with made-up people in it. It refuses one that could not be issued as meant. */
export function preview(
  template: string,
  agency: Record<'name' | 'phone' | 'emergencyPhone', string>,
): string {
  const text = merge(template, {
    ...examples,
    agency: agency.name,
    'agency phone': agency.phone,
    'emergency phone': agency.emergencyPhone,
  });
  const broken = /.{0,20}(\{\{|\}\}).{0,20}/.exec(plainText(text));
  if (broken)
    throw refuse(
      'text',
      phrased('A field is not complete near "{{text}}". Insert it again', { text: broken[0] }),
    );
  return text;
}
