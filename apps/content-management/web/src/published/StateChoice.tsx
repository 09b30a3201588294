import { stateNames, states } from '@hearth/contracts';
import { SelectInput, t, useUrlState } from '@hearth/web';
import { rememberState, useReader } from './use-published';

export function StateChoice() {
  const { change } = useUrlState();
  function choose(state: string) {
    rememberState(state);
    change({ state, page: null }, { replace: true });
  }
  return (
    <SelectInput
      label={t('Your state')}
      value={useReader().state ?? ''}
      onChange={({ target }) => choose(target.value)}
      options={[
        { value: '', label: t('All states') },
        ...states.map((value) => ({ value, label: t(stateNames[value]) })),
      ]}
    />
  );
}
