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
  return (
    <Loaded query={useQuery(pathQuery<{ items: string[] }>(domainAnswers.countiesOperation))}>
      {({ items }) => {
        const options = items.flatMap((one) => {
          const [county = '', itsState] = one.split(', ');
          return itsState === state ? { value: county, label: county } : [];
        });
        if (held && !options.some(({ value }) => value === held)) {
          const label = state ? t('{{county}} (not on the list)', { county: held }) : held;
          options.unshift({ value: held, label });
        }
        const hint = state ? props.hint : t('Choose the state first.');
        return <Choice {...props} as="select" options={options} hint={hint} />;
      }}
    </Loaded>
  );
}
