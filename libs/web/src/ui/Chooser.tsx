import NativeSelect from '@mui/material/NativeSelect';
import OutlinedInput from '@mui/material/OutlinedInput';

interface ChooserProps {
  label: string;
  value: string;
  options: { value: string; label: string }[];
  onChoose: (value: string) => void;
}

/** Chooses what a screen shows. Its options speak for themselves, so only a screen reader gets its label. */
export const Chooser = ({ label, value, options, onChoose }: ChooserProps) => (
  <NativeSelect
    input={<OutlinedInput sx={{ maxWidth: '100%' }} />}
    inputProps={{ 'aria-label': label }}
    value={value}
    onChange={({ target }) => onChoose(target.value)}
  >
    {options.map((one) => (
      <option key={one.value} value={one.value}>
        {one.label}
      </option>
    ))}
  </NativeSelect>
);
