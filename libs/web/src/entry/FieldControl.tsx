import { type Field, type Fields, type Phrased } from '@hearth/contracts';
import { get, useFormState } from 'react-hook-form';
import { t, tell } from '../language/translate';
import { CountyChoice } from './CountyChoice';
import { FilesControl } from './FilesControl';
import { RichControl } from './RichControl';
import { RowsControl } from './RowsControl';
import { PasswordControl, TextControl } from './TextControl';
import { TimesControl } from './TimesControl';
import { Check, Choice, LookupChoice, RowChoice, ServedChoice } from './choices';
import { labelOf, optionOf, wordOf } from './labels';
import { useShown } from './use-shown';

interface FieldControlProps {
  /** The path of the row that the field is in, with its last dot. */
  path: string;
  name: string;
  field: Field;
  optional: boolean;
}

function hintOf(field: Field) {
  const signing = field.kind === 'text' && field.signs && t('Type your full name to sign.');
  return [field.hint && wordOf(field, field.hint), signing].filter(Boolean).join(' ') || undefined;
}

/** The rule of a form may require one of ours that is shown on a condition. */
const isOptional = ({ required, when, verbatim }: Field) =>
  !required && (!when || Boolean(verbatim));

function FieldControl({ path, name: key, field, optional }: FieldControlProps) {
  const name = path + key;
  const error = get(useFormState({ name }).errors, name) as Partial<Phrased> | undefined;
  if (!useShown([field], path)) return null;

  const props = {
    name,
    optional,
    label: labelOf(field),
    hint: hintOf(field),
    error: error?.message && tell(error),
  };
  if (field.kind === 'text' && field.countyIn)
    return <CountyChoice {...props} stateName={path + field.countyIn} />;
  switch (field.kind) {
    case 'boolean':
      return <Check {...props} />;
    case 'choice':
    case 'choices': {
      const options = field.options.map((value) => ({
        value,
        label: optionOf(field, value),
      }));
      const single = field.kind === 'choice' && (field.radios ? 'radio' : 'select');
      const Control = field.served ? ServedChoice : Choice;
      return <Control {...props} options={options} as={single || 'checkbox'} />;
    }
    case 'lookup':
    case 'lookups':
      return (
        <LookupChoice
          {...props}
          list={field.list}
          except={field.kind === 'lookup' ? field.except : undefined}
          as={field.kind === 'lookups' ? 'checkbox' : field.radios ? 'radio' : 'select'}
        />
      );
    case 'row':
      return <RowChoice {...props} section={field.section} />;
    case 'rows':
      return (
        <RowsControl {...props} field={field}>
          {(row) => <Controls fields={field.fields} path={row} />}
        </RowsControl>
      );
    case 'file':
      return <FilesControl {...props} only={field.only} max={1} />;
    case 'files':
      return <FilesControl {...props} only={field.only} max={field.max} />;
    case 'times':
      return <TimesControl {...props} />;
    case 'rich':
      return <RichControl {...props} field={field} />;
    case 'password':
      return <PasswordControl {...props} field={field} />;
    default:
      return <TextControl {...props} field={field} />;
  }
}

interface ControlsProps<F extends Fields> {
  fields: F;
  /** Which of the fields to show here. Without it, all. */
  names?: readonly (keyof F & string)[];
  path?: string;
}

/** The controls of declared fields, inside an EntryForm. */
export function Controls<F extends Fields>({
  fields,
  names = Object.keys(fields),
  path = '',
}: ControlsProps<F>) {
  const several = Object.keys(fields).length > 1;
  return names.map((name) => {
    const field = fields[name] as Field;
    return (
      <FieldControl key={name} {...{ path, name, field }} optional={isOptional(field) && several} />
    );
  });
}
