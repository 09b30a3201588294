import type { Field, FieldKind, LookupList, ServiceName } from '@hearth/contracts';
import type { OutlinedInputProps } from '@mui/material/OutlinedInput';
import { useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import { useController, useFormContext, useFormState } from 'react-hook-form';
import { t } from '../language/translate';
import { rowsQuery } from '../sections/rows';
import { lookupsQuery } from '../session/agency';
import { useHomeId } from '../session/home';
import { CheckInput, SelectInput, TextInput, type Labeling, type Option } from '../ui/inputs';
import { Loaded } from '../ui/states';
import { FilesControl } from './FilesControl';
import type { Typed } from './typed';

interface ControlProps extends Labeling {
  name: string;
}

/** An option that is no longer offered stays for the record that has it. */
function Select({
  name,
  options,
  ...labeling
}: ControlProps & { options: (Option & { gone?: boolean })[] }) {
  const { ref, value, onChange } = useController<Typed>({ name }).field;
  const offered = options.filter((option) => !option.gone || option.value === value);
  return (
    <SelectInput
      {...{ ...labeling, name, onChange }}
      inputRef={ref}
      value={String(value)}
      options={[{ value: '', label: labeling.optional ? '' : t('Choose one') }, ...offered]}
    />
  );
}

function LookupSelect({ list, ...props }: ControlProps & { list: LookupList }) {
  return (
    <Loaded query={useQuery(lookupsQuery)}>
      {(lookups) => (
        <Select
          {...props}
          options={lookups[list].map(({ value, retired }) => ({
            value,
            label: value,
            gone: retired,
          }))}
        />
      )}
    </Loaded>
  );
}

function RowSelect({
  section,
  ...props
}: ControlProps & { section: { service: ServiceName; name: string } }) {
  return (
    <Loaded query={useQuery(rowsQuery(section, useHomeId(), { pageSize: 200 }))}>
      {({ items }) => (
        <Select
          {...props}
          options={items.map((row) => ({
            value: row.id,
            label: String(row['name']),
            gone: row.ended,
          }))}
        />
      )}
    </Loaded>
  );
}

function Check({ name, label }: ControlProps) {
  const { value, onChange } = useController<Typed>({ name }).field;
  return <CheckInput label={label} checked={value === true} onChange={onChange} />;
}

function Suggestions({ id, list }: { id: string; list: LookupList }) {
  const entries = useQuery(lookupsQuery).data?.[list].filter(({ retired }) => !retired);
  return (
    <datalist id={id}>
      {entries?.map(({ value }) => (
        <option key={value} value={value} />
      ))}
    </datalist>
  );
}

const short = { maxWidth: '14rem' };
const inputs: Partial<Record<FieldKind, Pick<OutlinedInputProps, 'type' | 'sx' | 'inputProps'>>> = {
  date: { type: 'date', sx: short, inputProps: { max: '2199-12-31' } },
  number: { sx: short, inputProps: { inputMode: 'decimal' } },
  zip: { sx: short, inputProps: { inputMode: 'numeric' } },
  lastFour: { sx: short, inputProps: { inputMode: 'numeric' } },
  phone: { type: 'tel' },
  email: { type: 'email' },
};

function Text({ name, field, ...labeling }: ControlProps & { field: Field }) {
  const { ref, ...registered } = useFormContext<Typed>().register(name);
  const listId = useId();
  const { multiline, suggestions } = field.kind === 'text' ? field : {};
  return (
    <>
      <TextInput
        {...(suggestions && { inputProps: { list: listId } })}
        {...(multiline && { multiline, minRows: 4 })}
        {...inputs[field.kind]}
        {...registered}
        {...labeling}
        inputRef={ref}
        autoComplete="off"
      />
      {suggestions && <Suggestions id={listId} list={suggestions} />}
    </>
  );
}

interface FieldControlProps {
  name: string;
  field: Field;
  service: ServiceName;
  optional: boolean;
}

/** The control for a declared field, inside an EntryForm. */
export function FieldControl({ name, field, service, optional }: FieldControlProps) {
  const message = useFormState<Typed>({ name }).errors[name]?.message;
  const props = {
    name,
    optional,
    label: t(field.label),
    hint: field.hint && t(field.hint),
    error: message && t(message),
  };
  switch (field.kind) {
    case 'boolean':
      return <Check {...props} />;
    case 'choice':
      return (
        <Select {...props} options={field.options.map((value) => ({ value, label: t(value) }))} />
      );
    case 'lookup':
      return <LookupSelect {...props} list={field.list} />;
    case 'row':
      return <RowSelect {...props} section={{ service, name: field.section }} />;
    case 'file':
      return <FilesControl {...props} service={service} max={1} />;
    default:
      return <Text {...props} field={field} />;
  }
}
