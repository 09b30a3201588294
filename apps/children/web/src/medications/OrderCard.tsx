import {
  doseName,
  isAhead,
  lacksTimes,
  medications,
  timingWords,
  type Order,
} from '@hearth/children-contract';
import { addDays, EDIT_RECORDS, requestPath, type Row } from '@hearth/contracts';
import {
  answer,
  api,
  Button,
  call,
  Card,
  Inline,
  Stack,
  Status,
  t,
  Typography,
  useCan,
} from '@hearth/web';
import {
  ActionButton,
  EditButtons,
  Facts,
  factsOf,
  FormButton,
  UpdateButton,
  useAsks,
  useOwner,
} from '@hearth/web/records';
import { v4 as newId } from 'uuid';
import { useChildPath } from '../child/current-children';
import { MoreButton } from './DoseRow';
import type { KnownChild } from './use-doses';

const FACTS = [
  ...['route', 'frequency', 'frequencyNotes', 'beginDate', 'prescribedFor', 'prescribedBy'],
  ...['source', 'consentBy', 'consentUntil', 'reviewDate'],
];

interface OrderCardProps {
  child: KnownChild;
  order: Order;
  today: string;
  /** Of a controlled drug that has been counted. */
  left?: number;
}

/** For a prescription that this home has reported. */
function ReportButtons({ order }: { order: Order }) {
  const [{ homeId }, path, asks] = [useOwner(), useChildPath(), useAsks()];
  async function takeBack() {
    await answer(call('post', `${path}/medication-reports/${order.id}/withdrawal`));
    const body = { id: newId(), text: t('We take this report back.') };
    await answer(
      call('post', `/api/children/providers/${homeId}/requests/${order.id}/replies`, { body }),
    );
  }
  return (
    <>
      <Button href={requestPath('children', order.id)}>{t('See the request')}</Button>
      {asks && (
        <ActionButton
          label={t('Take it back')}
          about={doseName(order)}
          ask={{
            title: t('Take it back'),
            text: t(
              'For a mistake. It leaves the list, and any dose before it goes on. You can then report it again.',
            ),
          }}
          act={takeBack}
        />
      )}
    </>
  );
}

function Buttons({ order, today }: OrderCardProps) {
  const [edits, asks, childId] = [useCan(EDIT_RECORDS), useAsks(), useOwner().childId ?? ''];
  const { id, pending, openRequestId } = order;
  const ahead = isAhead(order, today);
  const row = { ...order, ended: !ahead } as Row;
  const target = { rowId: id, about: doseName(order) };
  if (pending) return openRequestId && <ReportButtons order={order} />;
  return (
    <>
      {ahead && asks && order.homeMayTime && (
        <FormButton opens="times" variant={lacksTimes(order) ? 'outlined' : 'text'} {...target}>
          {lacksTimes(order) ? t('Set its times') : t('Correct its times')}
        </FormButton>
      )}
      {ahead && asks && order.controlled && (
        <FormButton opens="count" {...target}>
          {t('Count')}
        </FormButton>
      )}
      {ahead && (edits || asks) && (
        <FormButton opens={edits ? 'change' : 'addition'} {...target}>
          {edits ? t('Change the dose') : t('The dose has changed')}
        </FormButton>
      )}
      {ahead && edits && order.replacesId && (
        <ActionButton
          label={t('Undo the change')}
          about={target.about}
          ask={{
            title: t('Undo the change'),
            text: t('This order ends, and the dose before it goes on.'),
          }}
          act={() =>
            answer(
              api.POST('/api/children/children/{childId}/medications/{id}/undo', {
                params: { path: { childId, id } },
              }),
            )
          }
          done={t('Changes saved')}
        />
      )}
      <EditButtons section={medications} row={row} />
      <UpdateButton service="children" row={row} about={target.about} />
    </>
  );
}

export function OrderCard(props: OrderCardProps) {
  const { child, order, today, left } = props;
  const records = useAsks() && child.stays.length > 0;
  const { beginDate, endDate, consentUntil } = order;
  const ahead = isAhead(order, today);
  const facts = factsOf(medications, order as unknown as Row, FACTS).filter(
    ({ value }) => value !== null,
  );
  const more = [
    endDate &&
      endDate !== beginDate && {
        label: t('Last day'),
        value: t('{{date, day}}', { date: addDays(endDate, -1) }),
      },
    ahead &&
      order.controlled && {
        label: t('Left, by the record'),
        value: left?.toString() ?? t('Not counted yet'),
      },
  ];
  return (
    <li>
      <Card>
        <Stack spacing={1} useFlexGap>
          <Typography variant="h3" component="h3">
            {doseName(order)}
          </Typography>
          <Inline sx={{ gap: 0.75 }}>
            {!lacksTimes(order) && <Typography>{timingWords(order, t)}</Typography>}
            {!ahead && <Status tone="past">{t('Ended')}</Status>}
            {ahead && lacksTimes(order) && <Status tone="waiting">{t('No times yet')}</Status>}
            {ahead && beginDate && beginDate > today && (
              <Status tone="waiting">{t('Not begun')}</Status>
            )}
            {order.pending && <Status tone="waiting">{t('Not yet accepted by staff')}</Status>}
            {order.psychotropic && <Status tone="neutral">{t('Psychotropic')}</Status>}
            {ahead && order.psychotropic && consentUntil && consentUntil < today && (
              <Status tone="overdue">{t('Consent has lapsed')}</Status>
            )}
          </Inline>
          <Facts width="7.5rem" facts={[...facts, ...more.flatMap((fact) => fact || [])]} />
          <Inline sx={{ gap: 0.5, mx: -1 }}>
            {records && ahead && order.times && (beginDate ?? today) <= today && (
              <MoreButton
                {...{ child, order }}
                doses={[]}
                list="order"
                label={t('Add an earlier dose')}
              />
            )}
            <Buttons {...props} />
          </Inline>
        </Stack>
      </Card>
    </li>
  );
}
