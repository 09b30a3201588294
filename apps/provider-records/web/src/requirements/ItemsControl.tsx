import { amongNamed, type Fields } from '@hearth/contracts';
import {
  formFault,
  means,
  meansFor,
  requirementFields,
  templateFields,
  type RequirementValues,
} from '@hearth/provider-records-contract';
import { t, tell, type Answer } from '@hearth/web';
import { Controls, Fold, RowsControl, useFormContext, useWatch } from '@hearth/web/forms';
import { UnpublishedForms, type TEMPLATES } from './parts';

export type Choices = Answer<`${typeof TEMPLATES}/choices`>;

type Deciding = Pick<RequirementValues, 'belongsTo' | 'metBy' | 'staffOnly' | 'designId'>;

/** With only the choices that fit the item so far, and the one that it has. */
function fieldsFor(item: Deciding, { forms, courses }: Choices): Fields {
  const { metBy, designId, courseId, needed } = requirementFields;
  const fitting = forms.filter((form) => form.id === item.designId || !formFault(form, item));
  return {
    ...requirementFields,
    metBy: {
      ...metBy,
      options: [...new Set([...meansFor(item.belongsTo), item.metBy])].filter(
        (one) => one in means,
      ),
    },
    designId: { ...designId, ...amongNamed(fitting), kind: 'choice', label: t(designId.label) },
    courseId: {
      ...{ ...courseId, ...amongNamed(courses), kind: 'choice' },
      ...{ label: t(courseId.label), hint: t(courseId.hint) },
    },
    needed: { ...needed, label: item.metBy === 'hours' ? 'How many hours' : 'How many references' },
  };
}

function Item({ path, choices }: { path: string; choices: Choices }) {
  const row = path.slice(0, -1);
  const item = (useWatch({ name: row }) ?? {}) as Deciding & { name?: string };
  const form = choices.forms.find(({ id }) => item.metBy === 'form' && id === item.designId);
  return (
    <Fold
      open={!item.name}
      title={item.name || t('New item')}
      names={[row]}
      summarize={() => (item.metBy ? t(means[item.metBy]) : '')}
    >
      <Controls fields={fieldsFor(item, choices)} path={path} />
      {form && !form.published && <UnpublishedForms forms={[form]} />}
    </Fold>
  );
}

export function ItemsControl({ choices }: { choices: Choices }) {
  const { requirements: field } = templateFields;
  const { errors } = useFormContext<{ requirements: unknown[] }>().formState;
  const error = errors.requirements?.root ?? errors.requirements;
  return (
    <RowsControl
      name="requirements"
      label={t(field.label)}
      field={field}
      error={error?.message && tell(error)}
    >
      {(path) => <Item {...{ path, choices }} />}
    </RowsControl>
  );
}
