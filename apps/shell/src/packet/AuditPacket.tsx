import { addDays, addMonths } from '@hearth/contracts';
import { PACKET_HOMES } from '@hearth/gateway-contract';
import {
  Card,
  Empty,
  keepPreviousData,
  Loaded,
  Page,
  readQuery,
  SelectInput,
  Stack,
  t,
  TextInput,
  useQuery,
  useToday,
  useUrlState,
} from '@hearth/web';
import { Grid } from '@hearth/web/records';
import { Download } from './Download';
import { HomeChoice, type Chosen } from './HomeChoice';
import { HomePacket } from './HomePacket';

function Packets({ homes, from, to }: { homes: Chosen[]; from: string; to: string }) {
  const { search, change } = useUrlState();
  const shown = homes.find(({ id }) => id === search.get('shown')) ?? homes[0];
  const packet = useQuery({
    ...readQuery('/api/providers/{providerId}/packet', {
      path: { providerId: shown?.id ?? '' },
      query: { from, to },
    }),
    enabled: shown !== undefined,
  });
  if (!shown)
    return (
      <Empty title={t('Choose a home')}>
        {t('Its records for these days appear here, with what is missing first.')}
      </Empty>
    );
  return (
    <>
      {packet.data && <Download homes={homes} from={from} to={to} />}
      {homes.length > 1 && (
        <Grid>
          <SelectInput
            label={t('Home shown below')}
            value={shown.id}
            options={homes.map(({ id, name, number }) => ({
              value: id,
              label: `${name} (${number})`,
            }))}
            onChange={({ target }) => change({ shown: target.value }, { replace: true })}
          />
        </Grid>
      )}
      <Loaded query={packet}>
        {({ items }) => <HomePacket homeId={shown.id} parts={items} />}
      </Loaded>
    </>
  );
}

export function AuditPacket() {
  const { search, change } = useUrlState();
  const today = useToday();
  const period = {
    from: search.get('from') ?? addDays(addMonths(today, -12), 1),
    to: search.get('to') ?? today,
  };
  const ids = search.get('homes') ?? search.get('provider') ?? '';
  const chosen = useQuery({
    ...readQuery('/api/provider-records/providers', { query: { ids, pageSize: PACKET_HOMES } }),
    placeholderData: keepPreviousData,
  });
  const day = (name: 'from' | 'to', label: string) => (
    <TextInput
      type="date"
      label={label}
      defaultValue={period[name]}
      onChange={({ target: { value } }) =>
        value >= '1900' && change({ [name]: value }, { replace: true })
      }
    />
  );
  return (
    <Page
      title={t('Audit packet')}
      lead={t('The records of up to {{max}} homes for a period, here and as one download.', {
        max: PACKET_HOMES,
      })}
    >
      <Loaded query={chosen}>
        {({ items }) => (
          <>
            <Card>
              <Stack spacing={2}>
                <HomeChoice
                  chosen={items}
                  onChange={(homes) =>
                    change(
                      { homes: homes.map(({ id }) => id).join(), provider: null },
                      { replace: true },
                    )
                  }
                />
                <Grid width="9.5rem">
                  {day('from', t('From'))}
                  {day('to', t('To'))}
                </Grid>
              </Stack>
            </Card>
            <Packets homes={items} {...period} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
