import { SelectInput, t, useUrlState } from '@hearth/web';

interface FilterProps {
  /** Its parameter in the address. */
  name: string;
  label: string;
  options: (readonly [value: string, label: string])[];
}

export function Filter({ name, label, options }: FilterProps) {
  const { search, change } = useUrlState();
  return (
    <SelectInput
      label={label}
      value={search.get(name) ?? ''}
      options={[['', t('All')] as const, ...options].map(([value, label]) => ({ value, label }))}
      onChange={({ target }) => change({ [name]: target.value || null, page: null })}
    />
  );
}
