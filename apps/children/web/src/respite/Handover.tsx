import type { Handover as Stay } from '@hearth/children-contract';
import { PhoneLink, t, term } from '@hearth/web';
import { Facts } from '@hearth/web/records';
import { dayAndTime } from '../offers/words';

type Times = Pick<Stay, 'beginDate' | 'beginTime' | 'endDate' | 'endTime'>;

export const timesOf = ({ beginDate, beginTime, endDate, endTime }: Times) => [
  { label: t('Drop-off'), value: dayAndTime(beginDate, beginTime) },
  { label: t('Pickup'), value: dayAndTime(endDate, endTime) },
];

/** A booked stay, and how to reach the other home. */
export const Handover = ({ stay, other }: { stay: Stay; other: string }) => (
  <Facts
    width="13rem"
    facts={[
      ...(stay.otherHome ? [{ label: other, value: term(stay.otherHome) }] : []),
      ...(stay.phone ? [{ label: t('Phone'), value: <PhoneLink phone={stay.phone} /> }] : []),
      ...timesOf(stay),
    ]}
  />
);
