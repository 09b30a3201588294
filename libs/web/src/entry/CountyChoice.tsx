import { useQuery } from '@tanstack/react-query';
import { useWatch } from 'react-hook-form';
import { pathQuery } from '../api/reading';
import { domainAnswers } from '../domains/answers';
import { t } from '../language/translate';
import { Loaded } from '../ui/states';
import { Choice, type ControlProps } from './choices';

/** The counties of the state that is chosen in the control `stateName`. */
export function CountyChoice({ stateName, ...props }: ControlProps & { stateName: string }) {
  const [held, state] = useWatch<Record<string, string>, [string, string]>({
    name: [props.name, stateName],
  });
  const counties = useQuery({
    ...pathQuery<{ items: string[] }>(domainAnswers.countiesOperation, { state }),
    enabled: Boolean(state),
  });
  if (counties.error) return <Loaded query={counties}>{() => null}</Loaded>;
  const options = (counties.data?.items ?? []).map((one) => {
    const [county = ''] = one.split(', ');
    return { value: county, label: county };
  });
  if (held && !options.some(({ value }) => value === held)) {
    const label = counties.data ? t('{{county}} (not on the list)', { county: held }) : held;
    options.unshift({ value: held, label });
  }
  const hint = state ? props.hint : t('Choose the state first.');
  return <Choice {...props} as="select" options={options} hint={hint} />;
}
