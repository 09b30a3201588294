import Box from '@mui/material/Box';
import NativeSelect from '@mui/material/NativeSelect';
import OutlinedInput, { type OutlinedInputProps } from '@mui/material/OutlinedInput';
import Typography from '@mui/material/Typography';
import { useId, type ChangeEventHandler, type ReactNode, type Ref } from 'react';
import { t, term } from '../language/translate';
import { token } from '../theme/tones';
import { Muted } from './Muted';

export interface Labeling {
  label: string;
  hint?: string;
  error?: string;
  optional?: boolean;
}

interface ControlProps {
  id: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

export function About({ id, hint, error }: Pick<Labeling, 'hint' | 'error'> & { id: string }) {
  return (
    <Box id={id} sx={{ mb: 0.5 }}>
      {hint && <Muted>{hint}</Muted>}
      {error && (
        <Typography role="alert" variant="body2" color="error" sx={{ fontWeight: 600 }}>
          {error}
        </Typography>
      )}
    </Box>
  );
}

/** A label, its hint and its error above a control, where a phone's keyboard does not hide them. */
export function Labeled(props: Labeling & { children: (control: ControlProps) => ReactNode }) {
  const { label, hint, error, optional, children } = props;
  const id = useId();
  return (
    <Box sx={{ minWidth: 0 }}>
      <Typography component="label" htmlFor={id} sx={{ fontWeight: 600, fontSize: '0.9375rem' }}>
        {label}
      </Typography>
      {optional && <Muted component="span"> {t('(optional)')}</Muted>}
      <About id={`${id}-about`} {...{ hint, error }} />
      {children({ id, 'aria-describedby': `${id}-about`, 'aria-invalid': Boolean(error) })}
    </Box>
  );
}

type TextInputProps = Labeling & Omit<OutlinedInputProps, 'error' | 'label'>;

export function TextInput({ label, hint, error, optional, inputProps, ...props }: TextInputProps) {
  return (
    <Labeled {...{ label, hint, error, optional }}>
      {(control) => (
        <OutlinedInput
          fullWidth
          error={Boolean(error)}
          inputProps={{ ...control, ...inputProps }}
          {...props}
        />
      )}
    </Labeled>
  );
}

export interface Option {
  value: string;
  label: string;
  group?: string | null;
}

interface SelectInputProps extends Labeling {
  options: Option[];
  name?: string;
  value?: string;
  inputRef?: Ref<HTMLSelectElement>;
  onChange: ChangeEventHandler<HTMLSelectElement>;
}

/** The device's own list, which is the easiest one to use on a phone. */
export function SelectInput({ label, hint, error, optional, options, ...props }: SelectInputProps) {
  return (
    <Labeled {...{ label, hint, error, optional }}>
      {(control) => (
        <NativeSelect
          input={<OutlinedInput fullWidth error={Boolean(error)} />}
          inputProps={control}
          {...props}
        >
          {[...new Set(options.map(({ group }) => group ?? ''))].map((group) => {
            const own = options
              .filter((one) => (one.group ?? '') === group)
              .map(({ value, label }) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ));
            return group ? (
              <optgroup key={group} label={term(group)}>
                {own}
              </optgroup>
            ) : (
              own
            );
          })}
        </NativeSelect>
      )}
    </Labeled>
  );
}

/** A label around the device's own checkbox or radio button. */
export const tickable = {
  display: 'flex',
  alignItems: 'center',
  gap: 1.25,
  minHeight: 44,
  py: 0.5,
  cursor: 'pointer',
  '&:has(:disabled)': { color: 'text.secondary' },
  '&:has(:disabled, [aria-readonly=true])': { cursor: 'default' },
  '& input': {
    flex: 'none',
    width: 24,
    height: 24,
    m: 0,
    accentColor: token('main'),
    cursor: 'inherit',
  },
};

interface CheckInputProps extends Labeling {
  name?: string;
  checked: boolean;
  readOnly?: boolean;
  inputRef?: Ref<HTMLInputElement>;
  onChange?: (checked: boolean) => void;
}

export function CheckInput({
  label,
  hint,
  error,
  name,
  checked,
  readOnly,
  inputRef,
  onChange,
}: CheckInputProps) {
  const id = useId();
  return (
    <div>
      <Box component="label" sx={tickable}>
        <input
          type="checkbox"
          name={name}
          ref={inputRef}
          checked={checked}
          aria-readonly={readOnly}
          aria-describedby={hint || error ? id : undefined}
          onChange={({ target }) => readOnly || onChange?.(target.checked)}
        />
        {label}
      </Box>
      {(hint || error) && <About {...{ id, hint, error }} />}
    </div>
  );
}
