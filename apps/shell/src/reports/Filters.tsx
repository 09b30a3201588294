import { addMonths, NO_GROUP } from '@hearth/contracts';
import { SelectInput, t, useRead, useToday, useUrlState } from '@hearth/web';
import { Grid } from '@hearth/web/records';
import { useAsked } from './asked';
import { monthName, noGroup, splitNames } from './words';

const MONTHS_OFFERED = 36;

export function Filters() {
  const [{ query }, { change }, today] = [useAsked(), useUrlState(), useToday()];
  const choices = useRead('/api/figures/choices').data;
  const recent = Array.from({ length: MONTHS_OFFERED }, (_, back) =>
    addMonths(today, -back).slice(0, 7),
  );
  const among = (
    by: 'team' | 'worker' | 'county',

    some: { id: string; name: string }[] = [],
  ) => [
    { value: '', label: t('All') },
    ...some.map(({ id, name }) => ({ value: id, label: name })),
    { value: NO_GROUP, label: noGroup(by) },
  ];
  const options = {
    month: [...new Set([...recent, query.month])].map((value) => ({
      value,
      label: monthName(value, { month: 'short', year: 'numeric' }),
    })),
    team: among('team', choices?.teams),
    worker: among('worker', choices?.workers),
    county: among(
      'county',

      choices?.counties.map((name) => ({ id: name, name })),
    ),
  };
  return (
    <Grid width="9rem">
      {(['month', 'team', 'worker', 'county'] as const).map((name) => (
        <SelectInput
          key={name}
          label={splitNames()[name]}
          value={query[name] ?? ''}
          options={options[name]}
          onChange={({ target }) => change({ [name]: target.value, page: null }, { replace: true })}
        />
      ))}
    </Grid>
  );
}
