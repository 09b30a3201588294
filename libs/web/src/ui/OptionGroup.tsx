import Box from '@mui/material/Box';
import { useId, type ReactNode, type Ref } from 'react';
import { t } from '../language/translate';
import { About, tickable, type Labeling, type Option } from './inputs';
import { Muted } from './Muted';

/** Several controls that answer one question. */
export function Group({
  label,
  hint,
  error,
  optional,
  children,
}: Labeling & { children: ReactNode }) {
  const id = useId();
  return (
    <Box component="fieldset" aria-describedby={id} sx={{ border: 0, m: 0, p: 0, minWidth: 0 }}>
      <Box component="legend" sx={{ p: 0, fontWeight: 600, fontSize: '0.9375rem' }}>
        {label}
        {optional && <Muted component="span"> {t('(optional)')}</Muted>}
      </Box>
      <About {...{ id, hint, error }} />
      {children}
    </Box>
  );
}

interface OptionGroupProps extends Labeling {
  type: 'radio' | 'checkbox';
  options: (Option & { disabled?: boolean })[];
  chosen: string[];
  inputRef?: Ref<HTMLInputElement>;
  onChange: (chosen: string[]) => void;
}

/** Options that are sentences go one under another. */
const columnWidth = (longest: number) =>
  longest <= 12 ? '8rem' : longest <= 36 ? '15rem' : '100%';

export function OptionGroup({
  type,
  options,
  chosen,
  inputRef,
  onChange,
  ...labeling
}: OptionGroupProps) {
  const name = useId();
  const width = columnWidth(Math.max(...options.map(({ label }) => label.length)));
  function toggle(value: string, on: boolean) {
    const others = type === 'radio' ? [] : chosen.filter((one) => one !== value);
    onChange(on ? [...others, value] : others);
  }
  return (
    <Group {...labeling}>
      <Box
        sx={{
          display: 'grid',
          columnGap: 1.5,
          gridTemplateColumns: `repeat(auto-fill, minmax(min(${width}, 100%), 1fr))`,
        }}
      >
        {options.map(({ value, label, disabled }, index) => (
          <Box component="label" key={value} sx={tickable}>
            <input
              {...{ type, name, value, disabled }}
              ref={index === 0 ? inputRef : undefined}
              checked={chosen.includes(value)}
              onChange={({ target }) => toggle(value, target.checked)}
            />
            {label}
          </Box>
        ))}
      </Box>
    </Group>
  );
}
