import { amongNamed, dateIn, formatCents, type Field, type Fields } from '@hearth/contracts';
import {
  CLAIM_DAYS,
  claimForm,
  formatRate,
  milesInAll,
  rateOn,
  tripCents,
  tripFields,
  type FormContext,
  type Rate,
  type Trip,
} from '@hearth/forms-contract';
import {
  Box,
  Loading,
  Muted,
  Notice,
  SelectInput,
  t,
  Typography,
  useCaller,
  useHomeId,
  useRead,
  useUrlState,
} from '@hearth/web';
import { Controls, RowsControl, toValues, type Typed } from '@hearth/web/forms';
import { FillingForm } from '../filling-in/Filling';
import { FormPage } from '../filling-in/FormPage';
import { fieldsFor } from '../filling-in/Parts';
import { useFilling, type FillingProps } from '../filling-in/use-filling';
import { ClaimReceipt } from './ClaimReceipt';
import { FromCalendar, useCalendarTrips } from './FromCalendar';

const TOWNS = 'towns';

function fieldsOf(context: FormContext) {
  const { children } = context;
  const childIds: Field = { ...tripFields.childIds, kind: 'choices', ...amongNamed(children) };
  const town = (field: Field<'text'>): Field => ({ ...field, datalist: TOWNS });
  const trips: Field<'rows'> = {
    ...claimForm.fields.trips,
    fields: { ...tripFields, childIds, from: town(tripFields.from), to: town(tripFields.to) },
  };
  return { trips, memberId: fieldsFor(claimForm, context)['memberId'] as Field } satisfies Fields;
}

/** What a trip comes to as typed so far. The server does the sum that counts. */
function priceOf(typed: Typed, rates: Rate[]) {
  const trip = toValues(tripFields, typed) as Trip;
  const rate =
    typeof trip.miles === 'number' && trip.miles > 0 && trip.date
      ? rateOn(rates, trip.date)
      : undefined;
  return (
    rate && {
      miles: milesInAll(trip),
      rate: formatRate(rate.mills),
      cents: tripCents(milesInAll(trip), rate.mills),
    }
  );
}

function Repeat({ add }: { add: (trip: object) => void }) {
  const trips =
    useRead('/api/forms/providers/{providerId}/past-trips', { path: { providerId: useHomeId() } })
      .data?.items ?? [];
  if (trips.length === 0) return null;
  const options = trips.map(({ from, to, purpose }, index) => ({
    value: String(index),
    label: t('{{from}} to {{to}}: {{purpose}}', { from, to, purpose }),
  }));
  return (
    <Box sx={{ flex: '1 1 100%', minWidth: 0 }}>
      <SelectInput
        label={t('Repeat a past trip')}
        value=""
        options={[{ value: '', label: t('Choose one') }, ...options]}
        onChange={({ target }) => add({ ...trips[Number(target.value)], date: null })}
      />
    </Box>
  );
}

const Towns = () => (
  <datalist id={TOWNS}>
    {useRead('/api/forms/towns').data?.items.map((town) => (
      <option key={town} value={town} />
    ))}
  </datalist>
);
const towns = <Towns />;

function Trips({ fields, typed }: { fields: ReturnType<typeof fieldsOf>; typed: Typed }) {
  const rates = useRead('/api/forms/rates').data?.items;
  const prices = ((typed['trips'] ?? []) as Typed[]).map((trip) => priceOf(trip, rates ?? []));
  return (
    <>
      <RowsControl
        name="trips"
        label={t('Trips')}
        field={fields.trips}
        adders={(add) => (
          <>
            <FromCalendar add={add} />
            <Repeat add={add} />
          </>
        )}
      >
        {(path, index) => {
          const price = prices[index];
          return (
            <>
              <Controls fields={fields.trips.fields} path={path} />
              {price && (
                <Muted>
                  {t('{{miles}} miles in all at {{rate}}: {{amount}}', {
                    ...price,
                    amount: formatCents(price.cents),
                  })}
                </Muted>
              )}
            </>
          );
        }}
      </RowsControl>
      {towns}
      <Controls fields={fields} names={['memberId']} />
      <Typography role="status" variant="h2" component="p">
        {rates &&
          t('Total: {{total}}', {
            total: formatCents(prices.reduce((sum, price) => sum + (price?.cents ?? 0), 0)),
          })}
      </Typography>
    </>
  );
}

const HowItIsPaid = () => (
  <Notice tone="neutral">
    {t(
      'Claim within {{days}} days. Field staff approve it, then Contract Services, and it is paid on the payment schedule. A trip outside the policy is denied unless it has an authorization number.',
      { days: CLAIM_DAYS },
    )}
  </Notice>
);

function ClaimFilling(props: FillingProps) {
  const fields = fieldsOf(props.context);
  const filling = useFilling(props, fields);
  return (
    <FillingForm
      filling={filling}
      layout={<Trips fields={fields} typed={filling.entry.form.watch()} />}
      receipt={(sent) => <ClaimReceipt {...sent} />}
    />
  );
}

export function MileageForm() {
  const { memberId } = useCaller();
  const [wanted, offered] = [useUrlState().search.get('trip'), useCalendarTrips()];
  const trip = offered.data?.items.find(({ entryIds }) => entryIds.includes(wanted ?? ''));
  if (wanted && offered.isPending) return <Loading />;
  function known({ children, timeZone }: FormContext) {
    const current = children.filter((child) => child.current);
    return {
      memberId,
      trips: [
        trip ?? {
          date: dateIn(timeZone),
          childIds: current.length === 1 ? current.map(({ id }) => id) : [],
        },
      ],
    };
  }
  return (
    <FormPage form={claimForm} known={known} filling={ClaimFilling} above={() => <HowItIsPaid />} />
  );
}
