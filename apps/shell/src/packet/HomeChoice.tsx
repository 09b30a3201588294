import { PACKET_HOMES } from '@hearth/gateway-contract';
import {
  Button,
  explain,
  Inline,
  keepPreviousData,
  Muted,
  readQuery,
  Stack,
  t,
  Unseen,
  useQuery,
  useRead,
  Icon,
} from '@hearth/web';
import { SearchInput } from '@hearth/web/records';
import { mdiClose, mdiPlus } from '@mdi/js';
import { useState } from 'react';

export interface Chosen {
  id: string;
  name: string;
  number: string;
}

const OFFERED = 8;

interface HomeChoiceProps {
  chosen: Chosen[];
  onChange: (homes: Chosen[]) => void;
}

export function HomeChoice({ chosen, onChange }: HomeChoiceProps) {
  const [search, setSearch] = useState('');
  const found = useQuery({
    ...readQuery('/api/provider-records/providers', { query: { search, pageSize: OFFERED } }),
    placeholderData: keepPreviousData,
    enabled: search !== '',
  });
  const mine = useRead('/api/provider-records/providers', {
    query: { scope: 'mine', pageSize: PACKET_HOMES },
  }).data;
  const room = PACKET_HOMES - chosen.length;
  const unchosen = (homes: Chosen[] = []) =>
    homes.filter(({ id }) => !chosen.some((one) => one.id === id));
  const own = unchosen(mine?.items).slice(0, room);
  const matches = search && room > 0 ? unchosen(found.data?.items) : [];
  return (
    <Stack spacing={1.5}>
      <SearchInput label={t('Add a home by name or number')} onSearch={setSearch} />
      <Muted role="status" sx={{ ':empty': { display: 'none' } }}>
        {room === 0 && t('A packet holds at most {{max}} homes', { max: PACKET_HOMES })}
        {search && found.error && explain(found.error)}
        {search && found.data?.total === 0 && t('No home matches')}
      </Muted>
      <Inline sx={{ ':empty': { display: 'none' } }}>
        {matches.map((home) => (
          <Button
            key={home.id}
            startIcon={<Icon path={mdiPlus} />}
            onClick={() => onChange([...chosen, home])}
          >
            <Unseen>{t('Add')} </Unseen>
            {home.name} ({home.number})
          </Button>
        ))}
        {!search && own.length > 0 && (
          <Button startIcon={<Icon path={mdiPlus} />} onClick={() => onChange([...chosen, ...own])}>
            {t('Add my homes ({{number}})', { number: own.length })}
          </Button>
        )}
      </Inline>
      {chosen.length > 0 && (
        <Inline role="group" aria-label={t('Homes in the packet')}>
          {chosen.map((home) => (
            <Button
              key={home.id}
              variant="outlined"
              endIcon={<Icon path={mdiClose} />}
              onClick={() => onChange(chosen.filter((one) => one !== home))}
            >
              <Unseen>{t('Remove')} </Unseen>
              {home.name}
            </Button>
          ))}
        </Inline>
      )}
    </Stack>
  );
}
