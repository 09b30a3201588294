import { stateNames } from '@hearth/contracts';
import { SelectInput, t, useServedStates, useUrlState } from '@hearth/web';
import { rememberState, useReader } from './use-published';

export function StateChoice() {
  const { change } = useUrlState();
  const states = useServedStates();
  const { state: chosen = '' } = useReader();
  if (states.length < 2) return null;
  function choose(state: string) {
    rememberState(state);
    change({ state, page: null }, { replace: true });
  }
  return (
    <SelectInput
      label={t('Your state')}
      value={chosen}
      onChange={({ target }) => choose(target.value)}
      options={[
        { value: '', label: t('All states') },
        ...states.map((value) => ({ value, label: t(stateNames[value]) })),
      ]}
    />
  );
}
