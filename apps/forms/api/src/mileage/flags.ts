import type { Phrase } from '@hearth/contracts';
import {
  claimReference,
  formatRate,
  isLate,
  rateOn,
  wasInHome,
  type Rate,
} from '@hearth/forms-contract';
import { milesBetween, type Places } from '@hearth/server/places';
import { fold } from '@hearth/server/sections';
import { StoredTrip } from './entities';

export type Claimed = Pick<
  StoredTrip,
  'claimId' | 'position' | 'date' | 'from' | 'to' | 'childIds'
> & {
  number: number;
  /** Of the same home as the claim that is reviewed. */
  ofHome: boolean | null;
};

type Stay = { childId: string; beginDate: string; endDate: string | null };

/** Roads are longer than the straight line, and a town is more than its center. */
const isPlausible = (miles: number, straight: number) =>
  miles >= straight * 0.9 - 8 && miles <= straight * 1.5 + 15;

export function flagsOf(
  trip: StoredTrip,
  stays: Stay[],
  others: Claimed[],
  state: string,
  rates: Rate[],
  { findTown }: Places,
): Phrase[] {
  const townOf = (name: string) => findTown(name, state);
  const route = ({ date, from, to }: Pick<Claimed, 'date' | 'from' | 'to'>) =>
    [date, ...[from, to].map((name) => townOf(name)?.name ?? fold(name))].join();
  const twin = others.find(
    (other) =>
      other.ofHome &&
      route(other) === route(trip) &&
      (other.claimId !== trip.claimId || other.position !== trip.position),
  );
  const [from, to] = [townOf(trip.from), townOf(trip.to)];
  const straight = from && to && milesBetween(from, to);
  const { mills } = rateOn(rates, trip.date) ?? trip;
  const wasThere = (id: string) =>
    wasInHome({ stays: stays.filter(({ childId }) => childId === id) }, trip.date);
  const flags: (Phrase | false | undefined)[] = [
    !trip.childIds.every(wasThere) && {
      text: 'By the placements now on record, a child of this trip was not in this home on that day',
    },
    mills !== trip.mills && {
      text: 'The rate for this day is now {{rate}}. A claim that is returned and sent again takes it',
      values: { rate: formatRate(mills) },
    },
    twin && {
      text: 'The same trip is also in {{reference}}',
      values: { reference: claimReference(twin.number) },
    },
    others.some(
      ({ ofHome, date, childIds }) =>
        !ofHome && date === trip.date && childIds.some((id) => trip.childIds.includes(id)),
    ) && {
      text: 'Another home has claimed a trip for the same child on this day',
    },
    straight !== undefined &&
      !isPlausible(trip.miles, straight) && {
        text: 'These towns are {{straight}} miles apart in a straight line',
        values: { straight },
      },
    straight === undefined && {
      text: 'The miles were not checked, because “{{place}}” is not a town that we know',
      values: { place: from ? trip.to : trip.from },
    },
    isLate(trip.date, trip.claimedOn) && {
      text: 'Claimed late, with authorization {{number}}',
      values: { number: trip.authorization ?? '' },
    },
  ];
  return flags.filter((flag) => typeof flag === 'object');
}
