import { Button, t, useUrlState, useUsualScope } from '@hearth/web';

/** Whether a list is of one's own homes, or of all. */
export function useScope() {
  const usual = useUsualScope();
  return useUrlState().oneOf('scope', ['mine', 'all']) ?? usual;
}

export function ScopeButtons() {
  const { change } = useUrlState();
  const scope = useScope();
  return Object.entries({ mine: t('My homes'), all: t('All homes') }).map(([name, label]) => (
    <Button
      key={name}
      variant={scope === name ? 'contained' : 'outlined'}
      aria-pressed={scope === name}
      onClick={() => change({ scope: name, page: null })}
      sx={{ borderRadius: 6 }}
    >
      {label}
    </Button>
  ));
}
