import type { Allergies, Allergy } from '@hearth/children-contract';
import {
  allergensIn,
  isSameAllergen,
  namesAllergen,
  namesSomething,
  saysNone,
  speaksOfAllergy,
} from './allergy-words';

interface Recorded {
  allergen: string;
  reaction: string | null;
  response: string | null;
  notedOn: string | null;
}

interface Condition {
  name: string;
  /** Its heading in the agency's list. */
  group: string | null;
  explanation: string | null;
}

interface Request {
  aboutAllergies: boolean;
  proposal: Omit<Recorded, 'notedOn'> | null;
  text: string;
  own: boolean;
}

interface Assessment {
  date: string;
  allergiesOrLimits: string | null;
  specialDiets: string | null;
  remarks: string | null;
  own: boolean;
}

/** All the places where an allergy of one child may have been written down. */
export interface AllergySources {
  recorded: Recorded[];
  conditions: Condition[];
  requests: Request[];
  assessments: Assessment[];
}

const detailOf = ({ reaction, response }: Omit<Recorded, 'notedOn'>) =>
  [reaction?.replace(/\.$/, ''), response].filter(Boolean).join('. ') || null;

/** "Unknown" with a reaction is an allergy whose cause has not been found. */
export const isEntry = (one: Pick<Recorded, 'allergen' | 'reaction'>) =>
  namesSomething(one.allergen) || (Boolean(one.reaction) && !saysNone(one.allergen));

/** Another home's words may name that home. What we can pick out of them is a hint, and never the whole. */
const reported = (source: Allergy['source'], text: string, own: boolean): Allergy =>
  own
    ? { source, name: text, detail: null }
    : { source, name: null, detail: null, mentions: allergensIn(text) };

export const isAllergy = ({ name, group, explanation }: Condition) =>
  [name, group, explanation].some(speaksOfAllergy) || namesAllergen(name);

function ofRequest({ aboutAllergies, proposal, text, own }: Request): Allergy[] {
  if (!proposal)
    return aboutAllergies || speaksOfAllergy(text) ? [reported('request', text, own)] : [];
  return isEntry(proposal)
    ? [{ source: 'request', name: proposal.allergen, detail: own ? detailOf(proposal) : null }]
    : [];
}

const ofAssessment = ({
  allergiesOrLimits: limits,
  specialDiets: diet,
  remarks,
  own,
}: Assessment) =>
  [
    namesSomething(limits) && limits,
    (speaksOfAllergy(diet) || namesAllergen(diet)) && diet,
    speaksOfAllergy(remarks) && remarks,
  ].flatMap((text) => (text ? reported('assessment', text, own) : []));

/** "None known" holds only while nothing, anywhere in the record, says otherwise. */
export function allergiesOf({
  recorded,
  conditions,
  requests,
  assessments,
}: AllergySources): Allergies {
  const denials = recorded.filter(({ allergen }) => saysNone(allergen));
  const asOf =
    denials
      .flatMap(({ notedOn }) => notedOn ?? [])
      .toSorted()
      .at(-1) ?? null;
  const all: Allergy[] = [
    ...recorded
      .filter(isEntry)
      .map((one) => ({ source: 'record' as const, name: one.allergen, detail: detailOf(one) })),
    ...conditions.filter(isAllergy).map(({ name, explanation }) => ({
      source: 'condition' as const,
      name,
      detail: explanation,
    })),
    ...requests.flatMap(ofRequest),
    // An assessment never changes, so a later "none known" is how staff answer it.
    ...assessments.filter(({ date }) => !asOf || date >= asOf).flatMap(ofAssessment),
  ];
  const items = all.filter(
    ({ name, detail, mentions }, index) =>
      detail ||
      mentions?.length ||
      !all.slice(0, index).some((earlier) => isSameAllergen(earlier.name, name)),
  );
  // No list of words has every allergen, so what nobody has classed is shown beside them.
  const unlisted = conditions
    .filter((one) => one.group === null && !isAllergy(one) && namesSomething(one.name))
    .map(({ name }) => name);
  const found = { items, ...(unlisted.length > 0 && { unlisted }) };
  if (items.length > 0) return { state: 'some', asOf: null, ...found };
  const denied = denials.length > 0 || conditions.some(({ name }) => saysNone(name));
  return { state: denied ? 'none-known' : 'not-recorded', asOf, ...found };
}
