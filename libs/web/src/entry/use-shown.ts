import { conditionsOn, isShown, type Field } from '@hearth/contracts';
import { useWatch } from 'react-hook-form';

/** Whether any of these fields is shown, as the form now is. `path` is that of their row, with its last dot. */
export function useShown(fields: Field[], path = ''): boolean {
  const switches = [...new Set(fields.flatMap(conditionsOn).map(({ field }) => field))];
  const typed: unknown[] | undefined = useWatch({
    name: switches.map((name) => path + name),
    disabled: switches.length === 0,
  });
  const values = Object.fromEntries(switches.map((name, index) => [name, typed?.[index]]));
  return fields.some((field) => isShown(field, values));
}
