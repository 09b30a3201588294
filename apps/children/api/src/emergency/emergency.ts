import { newPlacementSchema, type Emergency } from '@hearth/children-contract';
import { asPhrased, phrased } from '@hearth/contracts';
import {
  aboutChild,
  findHome,
  reachesHome,
  todayOf,
  type Home,
  type Visit,
} from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { found, Problem } from '@hearth/server/http';
import { changeRow, createRow, fold } from '@hearth/server/sections';
import { In } from 'typeorm';
import { openChild, readChildReach } from '../openings/open-child';
import { followStays } from '../placements/following';
import { placeChild } from '../placements/placing';
import { childTable, placementTable } from '../tables';

type Arrival = Emergency['children'][number];

const REASON = 'Emergency kinship placement';

const temporaryNumber = (id: string) => `NEW-${id.slice(0, 8).toUpperCase()}`;

/** The child's name, once they are on record. An earlier try may have entered them. */
async function admit(tx: Db, visit: Visit, { childId: id, details }: Arrival): Promise<string> {
  const stored = await tx.findOneBy(childTable.entity, { id });
  if (!stored && details) {
    const number = details.number ?? temporaryNumber(id);
    await createRow(tx, childTable, aboutChild(visit, id), { ...details, number, id });
    return details.name;
  }
  const name = String(found(stored)['name']);
  if (details && (details.name !== name || details.birthDate !== stored?.['birthDate'])) {
    throw new Problem(
      409,
      phrased('This form has already entered {{name}}. For another child, choose Start over.', {
        name,
      }),
    );
  }
  return name;
}

async function place(
  tx: Db,
  visit: Visit,
  arrival: Arrival,
  home: Home | undefined,
  rate: number | null,
) {
  const { placementId: id, childId, replaces, cancelRespites } = arrival;
  // The emergency is the reason, and the supervisor sees it like any other.
  const isKnown = await tx.existsBy(childTable.entity, { id: childId });
  const isRepeat = await tx.existsBy(placementTable.entity, { id, childId });
  const opened =
    isKnown && !isRepeat
      ? await openChild(tx, visit, { id, childId: childId.toLowerCase(), reason: REASON })
      : visit;
  if (isRepeat) await readChildReach(tx, visit, childId);
  const child = { id: childId, name: await admit(tx, opened, arrival), respiteOnly: false };
  const placing = newPlacementSchema.parse({
    ...{ id, replaces, cancelRespites, rate },
    ...(home ? { providerId: home.id } : { placeName: REASON }),
    kind: 'Primary',
    beginDate: todayOf({ ...visit, home }),
    overrideReason: REASON,
  });
  await placeChild(tx, { ...opened, child }, placing);
  await followStays(tx, visit, [childId]);
}

/** Children are siblings by their family case number: that of one who has it, or a temporary one. */
async function recordAsSiblings(tx: Db, visit: Visit, ids: string[]) {
  const children = await tx.find(childTable.entity, {
    where: { id: In(ids) },
    order: { id: 'ASC' },
  });
  const caseNumber =
    children.find((child) => child['caseNumber'])?.['caseNumber'] ?? temporaryNumber(ids[0] ?? '');
  for (const { id, version } of children.filter((child) => !child['caseNumber']))
    await changeRow(tx, childTable, aboutChild(visit, id), id, { version, caseNumber });
}

/** Says of a refusal which child it is about. */
const about = (index: number) => (error: unknown) => {
  if (!(error instanceof Problem)) throw error;
  const { status, errors = [{ field: 'name', ...asPhrased(error) }] } = error;
  throw new Problem(
    status,
    error,
    errors.map((one) => ({ ...one, field: `children.${index}.${one.field}` })),
  );
};

const identityOf = ({ childId, details }: Arrival) =>
  details ? `${fold(details.name)} ${details.birthDate}` : childId;

/** Enters and places all of the children, or none. A dry run comes first, so that a refusal leaves no home behind. */
export async function placeInEmergency(tx: Db, visit: Visit, emergency: Emergency) {
  const { providerId, children, rate, dryRun } = emergency;
  const home = reachesHome(visit.reach, providerId.toLowerCase())
    ? await findHome(tx, providerId)
    : undefined;
  if (!dryRun) found(home);
  const id = In(children.map(({ placementId }) => placementId));
  const placedWith = (await tx.existsBy(placementTable.entity, { id })) ? home?.name : null;
  const identities = children.map(identityOf);

  await tx.query('SAVEPOINT "emergency"');
  for (const [index, arrival] of children.entries()) {
    if (identities.indexOf(identityOf(arrival)) < index)
      about(index)(new Problem(400, 'This child is on the form twice'));
    await place(tx, visit, arrival, home, rate).catch(about(index));
  }
  if (children.length > 1)
    await recordAsSiblings(
      tx,
      visit,
      children.map(({ childId }) => childId),
    );
  if (dryRun) await tx.query('ROLLBACK TO SAVEPOINT "emergency"');
  return { placedWith: placedWith ?? null };
}
