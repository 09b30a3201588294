import type { Field } from '@hearth/contracts';
import { t, term } from '../language/translate';

/** The label of a verbatim field may be an editor's too, such as a question of a quiz. */
export const labelOf = ({ label, verbatim }: Field) => (verbatim ? term(label) : t(label));

export function optionOf({ labels, verbatim }: Field<'choice' | 'choices'>, value: string) {
  const label = labels?.[value] ?? value;
  return verbatim ? label : term(label);
}
