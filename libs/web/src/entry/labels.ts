import type { Field } from '@hearth/contracts';
import { t, term } from '../language/translate';

/** A label, a hint or a title. That of something verbatim may be an editor's, such as a question of a quiz. */
export const wordOf = ({ verbatim }: Pick<Field, 'verbatim'>, text: string) =>
  verbatim ? term(text) : t(text);

export const labelOf = (field: Field) => wordOf(field, field.label);

export function optionOf({ labels, verbatim }: Field<'choice' | 'choices'>, value: string) {
  const label = labels?.[value] ?? value;
  return verbatim ? label : term(label);
}
