import { emptyValue, isShown, type FieldError, type Lookups } from '@hearth/contracts';
import {
  formFault,
  requirementFaults,
  requirementFields,
  templateFields,
  type RequirementValues,
  type TemplateValues,
} from '@hearth/provider-records-contract';
import type { Visit } from '@hearth/server/access';
import { entryNamed, holdStates, loadLookups } from '@hearth/server/agency';
import type { Db } from '@hearth/server/database';
import { invalid, Problem, refuse } from '@hearth/server/http';
import { checkFields, fold } from '@hearth/server/sections';
import { Not } from 'typeorm';
import { Template } from './entities';
import { templateChoices } from './read-templates';

const strayFaults = (item: RequirementValues): FieldError[] =>
  Object.entries(requirementFields)
    .filter(([name, field]) => {
      const value = item[name as keyof RequirementValues];
      return !isShown(field, item) && String(value) !== String(emptyValue(field));
    })
    .map(([field]) => ({ field, message: 'This does not apply to such an item' }));

function linkFaults(
  item: RequirementValues,
  { forms, courses }: Awaited<ReturnType<typeof templateChoices>>,
): FieldError[] {
  const form = forms.find(({ id }) => id === item.designId?.toLowerCase());
  const fault = form ? formFault(form, item) : 'There is no such form';
  if (item.designId && fault) return [{ field: 'designId', message: fault }];
  return item.courseId && !courses.some(({ id }) => id === item.courseId?.toLowerCase())
    ? [{ field: 'courseId', message: 'There is no such course' }]
    : [];
}

/** Two spellings of a name, or an old and a new wording, are one item. */
function nameFaults(items: RequirementValues[], index: number, lookups: Lookups): FieldError[] {
  const keyOf = ({ name }: RequirementValues) =>
    fold(entryNamed(lookups, 'checkTypes', name)?.value ?? name);
  const keys = items.slice(0, index + 1).map(keyOf);
  const own = keys.pop();
  if (!own) return [{ field: 'name', message: 'Use letters or digits' }];
  return keys.includes(own) ? [{ field: 'name', message: 'Another item has this name' }] : [];
}

/** Refuses settings that contradict each other, and items that nobody could meet. */
export async function checkTemplate(tx: Db, visit: Visit, template: TemplateValues) {
  const { requirements: items } = template;
  const [choices, lookups] = [await templateChoices(tx), await loadLookups(tx)];
  const errors = items.flatMap((item, index) =>
    [
      ...nameFaults(items, index, lookups),
      ...requirementFaults(item),
      ...strayFaults(item),
      ...linkFaults(item, choices),
    ].map((fault) => ({ ...fault, field: `requirements.${index}.${fault.field}` })),
  );
  if (errors.length > 0) throw invalid(errors);
  await checkFields(tx, templateFields, visit, template);
}

export async function requireServed(tx: Db, state: string) {
  if (!(await holdStates(tx)).served.includes(state))
    throw refuse('state', 'The agency does not serve this state');
}

/** One for a type beside one for all is no rival: it comes first for that type. */
export async function requireNoRival(tx: Db, id: string) {
  const { state, purpose, homeTypeIds: own } = await tx.findOneByOrFail(Template, { id });
  const others = await tx.findBy(Template, { state, purpose, active: true, id: Not(id) });
  const competes = ({ homeTypeIds: theirs }: Template) =>
    own.length + theirs.length === 0 || own.some((type) => theirs.includes(type));
  if (others.some(competes))
    throw new Problem(
      409,
      'Another template is on for the same state, purpose and type of home. Turn that one off first, or give them different types.',
    );
}
