import { succeededBy, type Field, type Section } from '@hearth/contracts';
import { useQuery } from '@tanstack/react-query';
import { useWatch } from 'react-hook-form';
import { Check } from '../entry/choices';
import { toValues } from '../entry/typed';
import { t } from '../language/translate';
import { useToday } from '../session/home';
import { useOwner } from './owner';
import { rowsQuery } from './rows';
import { rowName } from './values';

export const endsEarlier: Field = { kind: 'boolean', label: 'End the one before' };

/** Offers to end the rows whose place the one in the form takes, while there are any. */
export function EndsEarlier({ section }: { section: Section }) {
  const rows =
    useQuery({ ...rowsQuery(section, useOwner(), { pageSize: 200 }), staleTime: 0 }).data?.items ??
    [];
  const values = toValues(section.fields, useWatch());
  const today = useToday();
  const date = String(values['beginDate'] ?? today);
  const earlier = succeededBy(section, { ...values, beginDate: date }, rows);
  if (earlier.length === 0) return null;
  const names = earlier.map((row) => rowName(section, row)).join('; ');
  return <Check name="endsEarlier" label={t('End {{names}} on {{date, day}}', { names, date })} />;
}
