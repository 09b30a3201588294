import { conditionsOn, holds, type Field, type Fields, type Values } from '@hearth/contracts';
import type { FormDefinition } from '../filing/form';

/** What staff are asked of a form that both fill in, given what the family answered. */
export function secondTurn({ second }: FormDefinition, first: Values) {
  if (!second) return undefined;
  const asked = Object.entries(second.fields).flatMap(([name, field]): [string, Field][] => {
    const conditions = conditionsOn(field);
    const when = conditions.filter((one) => one.field in second.fields);
    const isAsked = conditions.every((one) => when.includes(one) || holds(one, first));
    return isAsked ? [[name, { ...field, when: when.length > 0 ? when : undefined }]] : [];
  });
  const fields: Fields = Object.fromEntries(asked);
  const parts = second.parts.map((part) => ({
    ...part,
    names: part.names.filter((name) => name in fields),
  }));
  return { fields, parts };
}
