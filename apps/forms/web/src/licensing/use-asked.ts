import { oneOfNamed } from '@hearth/contracts';
import type { Asked, FormDefinition } from '@hearth/forms-contract';
import { useHomeId, useUrlState } from '@hearth/web';
import { useOffered } from '../custom-forms/use-offered';

/** The items of the licensing checklist that ask for a form, and the one that the address means. */
export function useAsked(designId?: string | null) {
  const [{ search }, homeId] = [useUrlState(), useHomeId()];
  const items = useOffered().data?.asked.filter((one) => one.designId === designId) ?? [];
  const subjectId = search.get('member') ?? search.get('subject') ?? homeId;
  return { items, item: items.find((one) => one.subjectId === subjectId) };
}

/** A form about the home that is asked for each vehicle or pet has to say which. */
export function withSubject(form: FormDefinition, items: Asked[]): FormDefinition {
  const named = items.flatMap(({ subjectId: id, subjectName: name }) => (name ? { id, name } : []));
  if (form.built?.definition.about !== 'home' || named.length === 0) return form;
  return {
    ...form,
    fields: {
      subjectId: { ...oneOfNamed('Which is this for?', named), radios: true },
      ...form.fields,
    },
    parts: [{ names: ['subjectId'] }, ...form.parts],
  };
}
