import { joinNames, oneOfNamed, type Field, type Fields } from '@hearth/contracts';
import type { FormContext, FormDefinition, FormPart } from '@hearth/forms-contract';
import { Box, formatDay, Muted, Part, Stack, t, term } from '@hearth/web';
import { Controls, Fold, optionOf, useShown, wordOf } from '@hearth/web/forms';
import { Fragment, type ReactNode } from 'react';

const FEW = 6;

/** A form's fields, with the home's own children and adults to choose from. */
export function fieldsFor(
  { fields, built }: FormDefinition,
  { children, members }: FormContext,
): Fields {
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
    ...((!built || fields['childId']) && {
      childId: oneOf(
        'childId',
        children.map((child) => ({ id: child.id, name: childLabel(child) })),
      ),
    }),
    ...(!built && { memberId: oneOf('memberId', members) }),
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

function OnePart({ part, fields, after }: Omit<PartsProps, 'form'> & { part: FormPart }) {
  const { names, folded, hint } = part;
  if (!useShown(names.flatMap((name) => fields[name] ?? []))) return null;
  const title = part.title && wordOf(part, part.title);
  const controls = names.map((name) => (
    <Fragment key={name}>
      <Controls fields={fields} names={[name]} />
      {after?.[name]}
    </Fragment>
  ));
  if (folded)
    return (
      <Fold title={title ?? ''} names={names} summarize={(typed) => summary(fields, names, typed)}>
        {controls}
      </Fold>
    );
  const stack = (
    <Stack spacing={2} useFlexGap>
      {hint && <Muted sx={{ whiteSpace: 'pre-line' }}>{hint}</Muted>}
      {controls}
    </Stack>
  );
  return title ? (
    <Box sx={{ mt: 1.5 }}>
      <Part title={title}>{stack}</Part>
    </Box>
  ) : (
    stack
  );
}

/** A part whose fields are all hidden is hidden too. */
export const Parts = ({ form, ...props }: PartsProps) =>
  form.parts.map((part) => <OnePart key={part.names.join()} {...props} part={part} />);
