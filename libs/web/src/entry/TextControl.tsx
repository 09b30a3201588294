import type { Field, FieldKind, LookupList } from '@hearth/contracts';
import type { OutlinedInputProps } from '@mui/material/OutlinedInput';
import { useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import { useFormContext } from 'react-hook-form';
import { t, term } from '../language/translate';
import { lookupsQuery, usePortal } from '../session/agency';
import { TextInput } from '../ui/inputs';
import { PasswordInput } from '../ui/PasswordInput';
import type { ControlProps } from './choices';

function Suggestions({ id, list }: { id: string; list: LookupList | readonly string[] }) {
  const lookups = useQuery({ ...lookupsQuery, enabled: typeof list === 'string' }).data;
  const values =
    typeof list === 'string'
      ? lookups?.[list].filter(({ retired }) => !retired).map(({ value }) => value)
      : list;
  return (
    <datalist id={id}>
      {values?.map((value) => (
        // A list's entry is kept in the list's own words, by which records are matched.
        <option key={value} value={value} label={term(value) === value ? undefined : term(value)} />
      ))}
    </datalist>
  );
}

const short = { maxWidth: '14rem' };
const inputs: Partial<
  Record<FieldKind, Pick<OutlinedInputProps, 'type' | 'sx' | 'inputProps' | 'startAdornment'>>
> = {
  date: { type: 'date', sx: short, inputProps: { max: '2199-12-31' } },
  time: { type: 'time', sx: short },
  number: { sx: short, inputProps: { inputMode: 'decimal' } },
  money: { sx: short, inputProps: { inputMode: 'decimal' }, startAdornment: '$' },
  zip: { sx: short, inputProps: { inputMode: 'numeric' } },
  lastFour: { sx: short, inputProps: { inputMode: 'numeric' } },
  phone: { type: 'tel' },
  email: { type: 'email' },
  url: { inputProps: { inputMode: 'url', autoCapitalize: 'none' } },
};

export function TextControl({ name, field, ...labeling }: ControlProps & { field: Field }) {
  const { ref, ...registered } = useFormContext().register(name);
  const listId = useId();
  const { multiline, suggestions, datalist } = field.kind === 'text' ? field : {};
  return (
    <>
      <TextInput
        {...((suggestions || datalist) && { inputProps: { list: datalist ?? listId } })}
        {...(multiline && { multiline, minRows: 3 })}
        {...inputs[field.kind]}
        {...registered}
        {...labeling}
        inputRef={ref}
        autoComplete={field.autoComplete ?? 'off'}
      />
      {suggestions && <Suggestions id={listId} list={suggestions} />}
    </>
  );
}

export function PasswordControl({
  name,
  field,
  hint,
  ...labeling
}: ControlProps & { field: Field<'password'> }) {
  const { ref, ...registered } = useFormContext().register(name);
  const min = usePortal().data?.minPasswordLength;
  const isNew = field.autoComplete === 'new-password' && !field.repeats;
  const rules =
    isNew && min ? t('At least {{min}} characters, with a letter and a digit.', { min }) : '';
  return (
    <PasswordInput
      {...registered}
      {...labeling}
      hint={[rules, hint].filter(Boolean).join(' ')}
      inputRef={ref}
      autoComplete={field.autoComplete}
    />
  );
}
