import {
  childPaths,
  GIVE_DOSES,
  isAhead,
  medications,
  type MedicationRecord,
} from '@hearth/children-contract';
import { dateIn } from '@hearth/contracts';
import {
  announce,
  answer,
  api,
  Button,
  CheckInput,
  Empty,
  explain,
  keepPreviousData,
  Loaded,
  Part,
  pathQuery,
  refreshAll,
  Stack,
  t,
  useAction,
  useCan,
  useHomeId,
  useQuery,
} from '@hearth/web';
import { AddButtons, OpenRequests, useMonth, useOwner } from '@hearth/web/records';
import { useState } from 'react';
import { ChildPage } from '../child/ChildPage';
import { useChildPath } from '../child/current-children';
import { DueList, occasionsOf } from './DueList';
import { Month } from './Month';
import { OrderForms } from './order-forms';
import { OrderCard } from './OrderCard';
import { useHomeDoses, useNow, useWithUnsent, type KnownChild } from './use-doses';

function Reminders({ wanted }: { wanted: boolean }) {
  const params = { path: { providerId: useHomeId() } };
  const choice = useAction({
    async mutationFn(wanted: boolean) {
      await answer(
        api.PUT('/api/children/providers/{providerId}/dose-reminders', {
          params,
          body: { wanted },
        }),
      );
      await refreshAll();
    },
    onError: (error) => announce(explain(error)),
  });
  return (
    <CheckInput
      label={t('Remind me when a dose is due')}
      hint={t('For all the children. Choose how, and your quiet hours, under My login.')}
      checked={choice.isPending ? choice.variables : wanted}
      onChange={(checked) => choice.mutate(checked)}
    />
  );
}

function DueToday({ now }: { now: number }) {
  const [{ data }, { childId }, withUnsent] = [useHomeDoses(), useOwner(), useWithUnsent()];
  const gives = useCan(GIVE_DOSES);
  const child = data?.children.find(({ id }) => id === childId);
  const occasions = data && child ? occasionsOf([withUnsent(child, data.timeZone)], now) : [];
  return (
    occasions.length > 0 && (
      <Part title={t('Today')}>
        <DueList whole {...{ occasions, now }} />
        {gives && <Reminders wanted={data?.reminders ?? false} />}
      </Part>
    )
  );
}

interface OrdersProps {
  record: MedicationRecord;
  child: KnownChild;
  today: string;
}

function Orders({ record: { orders, left }, child, today }: OrdersProps) {
  const [withEnded, setWithEnded] = useState(false);
  const present = orders.filter((order) => isAhead(order, today));
  const ended = orders.filter((order) => !present.includes(order));
  return (
    <Part title={t('Prescriptions')}>
      {present.length === 0 && (
        <Empty title={t('Nothing here yet')}>
          {t(
            'No medication is on record. If this child takes any, use the button above to tell us.',
          )}
        </Empty>
      )}
      <Stack component="ul" spacing={1.25} useFlexGap sx={{ listStyle: 'none', m: 0, p: 0 }}>
        {[...present, ...(withEnded ? ended : [])].map((order) => (
          <OrderCard key={order.id} {...{ child, order, today }} left={left[order.id]} />
        ))}
      </Stack>
      {!withEnded && ended.length > 0 && (
        <Button onClick={() => setWithEnded(true)}>
          {t('Show those that have ended ({{hidden}})', { hidden: ended.length })}
        </Button>
      )}
    </Part>
  );
}

function Record() {
  const [{ homeId }, now, withUnsent] = [useOwner(), useNow(), useWithUnsent()];
  const query = useQuery({
    ...pathQuery<MedicationRecord>(`${useChildPath()}/medication-record`, {
      month: useMonth().first.slice(0, 7),
    }),
    placeholderData: keepPreviousData,
  });
  return (
    <>
      {homeId && <DueToday now={now} />}
      <Loaded query={query}>
        {(record) => {
          const today = dateIn(record.timeZone, new Date(now));
          const child = withUnsent(record, record.timeZone);
          return (
            <>
              <Orders {...{ record, child, today }} />
              <OpenRequests section={medications} />
              <Month {...{ record, child, now }} />
              <OrderForms orders={record.orders} today={today} />
            </>
          );
        }}
      </Loaded>
    </>
  );
}

export const Medications = () => (
  <ChildPage
    path={childPaths.medications}
    actions={<AddButtons section={medications} askLabel={t('New prescription')} />}
  >
    <Record />
  </ChildPage>
);
