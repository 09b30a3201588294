import { joinNames, oneOfNamed, type Field, type Fields } from '@hearth/contracts';
import type { FormContext, FormDefinition } from '@hearth/forms-contract';
import { Box, formatDay, Part, Stack, t, term } from '@hearth/web';
import { Controls, Fold, optionOf } from '@hearth/web/forms';
import { Fragment, type ReactNode } from 'react';

const FEW = 6;

/** A form's fields with the home's own children and adults to choose from. */
export function fieldsFor({ fields }: FormDefinition, { children, members }: FormContext): Fields {
  const oneOf = (name: string, people: { id: string; name: string }[]): Field => ({
    ...oneOfNamed(fields[name]?.label ?? '', people),
    radios: people.length <= FEW,
  });
  const childLabel = ({ name, birthDate, current }: FormContext['children'][number]) =>
    t(current ? '{{name}}, born {{born}}' : '{{name}}, no longer here', {
      name,
      born: formatDay(birthDate),
    });
  return {
    ...fields,
    childId: oneOf(
      'childId',
      children.map((child) => ({ id: child.id, name: childLabel(child) })),
    ),
    memberId: oneOf('memberId', members),
  };
}

function summary(fields: Fields, names: readonly string[], typed: unknown[]): string {
  const words = typed.flatMap((value, index) => {
    const field = fields[names[index] ?? ''];
    if (!value || field?.kind === 'time') return [];
    if (field?.kind === 'date') return formatDay(String(value));
    if (field?.kind === 'choice') return optionOf(field, String(value));
    return Array.isArray(value) ? (value as string[]).map(term) : String(value);
  });
  return joinNames(words) || t('None');
}

interface PartsProps {
  form: Pick<FormDefinition, 'parts'>;
  fields: Fields;
  /** What to show under a field, by its name. */
  after?: Record<string, ReactNode>;
}

export function Parts({ form, fields, after }: PartsProps) {
  return form.parts.map(({ title, names, folded }) => {
    const controls = names.map((name) => (
      <Fragment key={name}>
        <Controls fields={fields} names={[name]} />
        {after?.[name]}
      </Fragment>
    ));
    if (folded)
      return (
        <Fold
          key={title}
          title={t(title ?? '')}
          names={names}
          summarize={(typed) => summary(fields, names, typed)}
        >
          {controls}
        </Fold>
      );
    const stack = (
      <Stack key="first" spacing={2} useFlexGap>
        {controls}
      </Stack>
    );
    return title ? (
      <Box key={title} sx={{ mt: 1.5 }}>
        <Part title={t(title)}>{stack}</Part>
      </Box>
    ) : (
      stack
    );
  });
}
