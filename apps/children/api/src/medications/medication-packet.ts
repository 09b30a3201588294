import { childPaths, dayOf, isHereOn, isInForce, timesOn } from '@hearth/children-contract';
import { addDays, addMonths, READ_CHILDREN, type PacketPeriod } from '@hearth/contracts';
import type { Home } from '@hearth/server/access';
import { packetPart, type PartRead } from '@hearth/server/packet';
import { In } from 'typeorm';
import { staysDuring } from '../placements/placement-packet';
import { MonthSignature } from './medication.tables';
import { digestOf, spanOf } from './month-record';
import { readCharts, type StoredChart } from './read-doses';
import { daysIn, readStays } from './whereabouts';

function* monthsOf({ from, to }: PacketPeriod) {
  for (let first = `${from.slice(0, 7)}-01`; first <= to; first = addMonths(first, 1)) {
    const month = first.slice(0, 7);
    const days = Array.from({ length: 31 }, (_, index) => addDays(first, index));
    yield { month, days: days.filter((day) => day.startsWith(month) && from <= day && day <= to) };
  }
}

const standings = {
  signed: { text: 'Signed' },
  running: { text: 'The month is not over' },
  idle: { text: 'No dose was due or recorded' },
  unsigned: { text: 'Not signed', lacking: true },
  changed: { text: 'Changed since it was signed', lacking: true },
  empty: { text: 'Doses were due, and none was recorded', lacking: true },
};

/** Of a child's month in a home, where `days` are those that the child was there. Nothing if there was no medication. */
function standingOf(chart: StoredChart, home: Home, days: string[], signed: MonthSignature[]) {
  const month = days[0]?.slice(0, 7);
  const given = chart.doses.some(
    (dose) => (dose.providerId ?? home.id) === home.id && days.includes(dayOf(dose)),
  );
  const ordered = chart.orders.some((order) => days.some((day) => isInForce(order, day)));
  if (!month || !(given || ordered)) return undefined;
  const digest = digestOf(chart, month, home.id, home.timeZone);
  if (signed.some((one) => one.digest === digest)) return standings.signed;
  if (home.today.startsWith(month)) return standings.running;
  if (given) return signed.length > 0 ? standings.changed : standings.unsigned;
  // Also before the order was entered, when nobody was asked for them.
  const wasDue = chart.orders.some((order) => days.some((day) => timesOn(order, day).length > 0));
  return wasDue ? standings.empty : standings.idle;
}

export const medicationPacket = packetPart({
  name: 'medication',
  permission: READ_CHILDREN,
  async read(db, visit, period) {
    const { home } = visit;
    const stayed = await staysDuring(db, visit, period);
    const children = [...new Map(stayed.map((stay) => [stay.childId, stay])).values()];
    const open = children.filter(({ opens }) => opens);
    const ids = open.map(({ childId }) => childId);
    const stays = await readStays(db, ids);
    const signatures = await db.findBy(MonthSignature, { childId: In(ids), providerId: home.id });
    const read: PartRead = {
      entries: [],
      // Whether such a child took medication is itself out of reach, so each of them is named.
      missing: children
        .filter(({ opens }) => !opens)
        .map(({ childId, name }) => ({
          childIds: [childId],
          title: { text: 'Any medication records of {{name}} are left out', values: { name } },
          detail: { text: 'The child has left this home. Admin staff reach the record.' },
        })),
    };
    for (const { month, days } of monthsOf(period)) {
      const present = open
        .map((child) => {
          const own = stays.filter(({ childId }) => childId === child.childId);
          const whereabouts = daysIn(own, home.id);
          return { ...child, days: days.filter((day) => isHereOn(whereabouts, day)) };
        })
        .filter((child) => child.days.length > 0);
      if (present.length === 0) continue;
      const presentIds = present.map(({ childId }) => childId);
      const chartOf = await readCharts(db, presentIds, spanOf(month, home.timeZone), home.id);
      for (const { childId, name, current, days: here } of present) {
        const signed = signatures.filter((one) => one.childId === childId && one.month === month);
        const standing = standingOf(chartOf(childId), home, here, signed);
        if (!standing) continue;
        const date = `${month}-01`;
        const line = {
          childIds: [childId],
          title: { text: 'Medication record of {{name}}, {{date, month}}', values: { name, date } },
          detail: { text: standing.text },
          link: current ? `${childPaths.medications}?child=${childId}&month=${month}` : undefined,
        };
        const path = `/api/children/providers/${home.id}/children/${childId}/medication-grid?month=${month}`;
        read.entries.push({ ...line, date, files: [{ path }] });
        if ('lacking' in standing) read.missing.push(line);
      }
    }
    return read;
  },
});
