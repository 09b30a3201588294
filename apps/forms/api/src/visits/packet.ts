import { BROWSE_CHILDREN, type PacketPeriod } from '@hearth/contracts';
import { formPaths, visitStatuses } from '@hearth/forms-contract';
import { nameKnownTo, type HomeVisit } from '@hearth/server/access';
import {
  and,
  compare,
  derived,
  is,
  isNull,
  pick,
  readAll,
  select,
  type Db,
} from '@hearth/server/database';
import { packetPart } from '@hearth/server/packet';
import { viewerOf } from '@hearth/server/requests';
import { sql } from 'kysely';
import { visitReference, visitRows } from './entities';
import { inMonths, visitsOwed } from './owed';
import { childrenNamedIn, isVisitMade, visitInSight } from './sight';

/** Of the periods that ended within the packet's. One that is still running is not missed yet. */
async function missedVisits(db: Db, { home, reach }: HomeVisit, period: PacketPeriod) {
  const owed = derived(visitsOwed(reach, inMonths(period.from, period.to)));
  const missed = await readAll(
    db,
    select({
      ...pick(owed, 'childId', 'alone', 'from', 'to'),
      name: nameKnownTo(home.id, owed.childId),
    })
      .from(owed)
      .where(
        and(
          is(owed.providerId, home.id),
          isNull(owed.seenOn),
          compare(owed.to, '<=', period.to),
          compare(owed.to, '<', home.today),
        ),
      )
      .orderBy(owed.to)
      .orderBy(sql`name NULLS FIRST`),
  );
  return missed.map(({ childId, name, alone, from, to }) => ({
    childIds: childId ? [childId] : [],
    link: formPaths.visits,
    title: name
      ? { text: alone ? '{{name}} was not seen alone' : '{{name}} was not seen', values: { name } }
      : { text: 'No visit in the home' },
    detail: { text: '{{from, day}} to {{to, day}}', values: { from, to } },
  }));
}

export const visitPacket = packetPart({
  name: 'visits',
  permission: BROWSE_CHILDREN,
  async read(db, visit, period) {
    const [row, { home }] = [visitRows(), visit];
    const rows = await readAll(
      db,
      select({
        ...pick(row, 'id', 'contact', 'number', 'date', 'status'),
        childIds: childrenNamedIn(row),
      })
        .from(row)
        .where(
          and(
            is(row.providerId, home.id),
            sql`${row.date} BETWEEN ${period.from} AND ${period.to}`,
            isVisitMade(row),
            visitInSight(viewerOf(visit), row),
          ),
        )
        .orderBy(row.date)
        .orderBy(row.number),
    );
    const made = rows.map((one) => ({
      ...one,
      link: `${formPaths.viewVisit}?id=${one.id}`,
      values: { reference: visitReference(one), date: one.date },
    }));
    const unapproved = made
      .filter(({ status }) => status && status !== 'approved')
      .map(({ childIds, link, values }) => ({
        childIds,
        link,
        title: { text: 'Visit {{reference}} has not been approved', values },
        detail: { text: '{{date, day}}', values },
      }));
    return {
      entries: made.map(({ id, date, childIds, link, values, status }) => ({
        date,
        childIds,
        link,
        title: { text: 'Visit {{reference}}', values },
        detail: status
          ? { text: '{{status, term}}', values: { status: visitStatuses[status] } }
          : undefined,
        files: [{ path: `/api/forms/providers/${home.id}/visits/${id}/pdf` }],
      })),
      missing: [...(await missedVisits(db, visit, period)), ...unapproved],
    };
  },
});
