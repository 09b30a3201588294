import { commonPaths } from '@hearth/contracts';
import { type HomeSummary } from '@hearth/provider-records-contract';
import {
  explain,
  Icon,
  keepPreviousData,
  Muted,
  readQuery,
  t,
  term,
  useGoTo,
  useQuery,
} from '@hearth/web';
import { mdiMagnify } from '@mdi/js';
import Autocomplete from '@mui/material/Autocomplete';
import OutlinedInput from '@mui/material/OutlinedInput';
import { useState } from 'react';

/** Set Provider, from the header of every screen. */
export function HomeSearch() {
  const [typed, setTyped] = useState('');
  const search = typed.trim();
  const { data, error, isPlaceholderData } = useQuery({
    ...readQuery('/api/provider-records/providers', { query: { search, pageSize: 8 } }),
    placeholderData: keepPreviousData,
    enabled: search !== '',
  });
  const goTo = useGoTo();
  const label = t('Set provider: name or number');
  return (
    <Autocomplete<HomeSummary>
      value={null}
      inputValue={typed}
      open={search !== ''}
      options={data?.items ?? []}
      loading={!data && !error}
      // Enter must not choose a match for what was typed a moment ago.
      autoHighlight={!isPlaceholderData}
      blurOnSelect
      filterOptions={(homes) => homes}
      getOptionKey={({ id }) => id}
      getOptionLabel={({ name }) => name}
      loadingText={t('Searching…')}
      noOptionsText={error ? explain(error) : t('No home matches')}
      onInputChange={(_event, text, reason) =>
        reason !== 'reset' && setTyped(reason === 'input' ? text : '')
      }
      onBlur={() => setTyped('')}
      onClose={(_event, reason) => reason === 'escape' && setTyped('')}
      onChange={(_event, home) => home && goTo(`${commonPaths.profile}?provider=${home.id}`)}
      renderOption={({ key, ...props }, { name, number, type }) => (
        <li key={key} {...props} style={{ display: 'block' }}>
          {name}
          <Muted>
            {number}, {term(type)}
          </Muted>
        </li>
      )}
      renderInput={({ slotProps }) => (
        <OutlinedInput
          fullWidth
          ref={slotProps.input.ref}
          placeholder={label}
          startAdornment={
            <Icon path={mdiMagnify} fontSize="small" color="action" sx={{ ml: 0.5 }} />
          }
          inputProps={{ ...slotProps.htmlInput, 'aria-label': label }}
          sx={{ height: 44, fontSize: '0.9375rem' }}
        />
      )}
      sx={{ flex: '0 1 420px' }}
    />
  );
}
