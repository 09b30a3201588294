import { randomUUID } from 'node:crypto';
import { addDays, addMonths, joinNames, type Caller } from '@hearth/contracts';
import { AT_HOME, safetyCheckNames, VISIT, type VisitStepName } from '@hearth/forms-contract';
import { publishedStaff } from '@hearth/gateway-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import { adultsOf, fullReach } from '@hearth/server/access';
import {
  derived,
  is,
  joinedOn,
  lookUp,
  pick,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { fromToday } from '@hearth/server/demo';
import { sql } from 'kysely';
import { FollowUp, storedVisits, VisitStep, type StoredVisit } from '../visits/entities';
import { inMonths, visitsOwed } from '../visits/owed';

type People = Record<'foster' | 'kinship' | 'field' | 'supervisor', Caller>;
type Made = Partial<StoredVisit> & Pick<StoredVisit, 'id' | 'date' | 'providerId'>;

const narratives = [
  'The house was calm, and homework was on the table. We talked about school, sleep and the next family visit. No worries were raised.',
  'We went over the medication record and the coming appointments. Bedtime is getting easier. The family would like more notice of schedule changes.',
  'I was shown a new drawing and the bedroom. Meals and mornings are going well. We talked about respite for a weekend next month.',
];

const notes = [
  ['Phone call', 'Called to confirm the time of the next visit. All is well at home.'],
  ['Text or email', 'The teacher wrote that reading has improved since the fall conference.'],
  ['Meeting', 'Met with the case team about the visit schedule. It stays as it is for now.'],
] as const;

const nobody = { about: [], seenAlone: [], seenWithOthers: [], notSeen: [] };
const inOrder = Object.fromEntries(safetyCheckNames.map((name) => [name, 'In order']));

/** Each month of each home that was owed a visit in the last year, with its children. */
function monthsOwed(db: Db, today: string) {
  const [owed, home] = [
    derived(visitsOwed(fullReach, inMonths(addMonths(today, -11), today))),
    rowsOf(publishedHomes),
  ];
  const leadId = lookUp(publishedStaff, 'supervisorId', home.workerUserId);
  return readAll(
    db,
    select({
      ...pick(owed, 'providerId', 'to'),
      ...pick(home, 'workerUserId', 'workerName'),
      leadId,
      leadName: lookUp(publishedStaff, 'name', leadId),
      childIds: sql<
        string[]
      >`array_remove(array_agg(${owed.childId} ORDER BY ${owed.childId}), NULL)`,
    })
      .from(owed)
      .innerJoin(home, joinedOn(is(home.id, owed.providerId)))
      .groupBy([owed.providerId, owed.to, home.number, home.workerUserId, home.workerName])
      .orderBy(owed.to)
      .orderBy(home.number),
  );
}

const afternoonOf = (date: string) => new Date(Math.min(Date.parse(`${date}T20:00Z`), Date.now()));

/** Fewer are missed as the year goes on. This month, one waits, one is returned, and one child is yet to be seen. */
export async function seedDemoVisits(tx: Db, { foster, kinship, field, supervisor }: People) {
  const today = fromToday(0);
  const lastMonthsEnd = addDays(`${today.slice(0, 7)}-01`, -1);
  const owed = await monthsOwed(tx, today);
  const adults = new Map<string, string[]>();
  for (const id of new Set(owed.map(({ providerId }) => providerId)))
    adults.set(
      id,
      (await adultsOf(tx, id)).map(({ name }) => name),
    );

  const records: Made[] = [];
  const steps: Partial<VisitStep>[] = [];
  const followUps: Partial<FollowUp>[] = [];
  for (const [index, { providerId, to, childIds, ...home }] of owed.entries()) {
    const worker = { id: home.workerUserId ?? field.id, name: home.workerName ?? field.name };
    const lead = { id: home.leadId ?? supervisor.id, name: home.leadName ?? supervisor.name };
    // Everyone who is owed a visit is there in the month's last week.
    const date = [addDays(to, -6 + (index % 4)), today].sort()[0] ?? today;
    const [isNow, isFosters] = [to >= today, providerId === foster.providerId];
    const monthsAgo = Math.floor((Date.parse(today) - Date.parse(to)) / (30 * 86_400_000));
    if (monthsAgo > 1 && index % Math.max(3, 14 - monthsAgo) === 1) continue;

    const step = (visitId: string, name: VisitStepName, by = worker, note?: string) =>
      steps.push({
        ...{ id: randomUUID(), visitId, step: name, note, byId: by.id, byName: by.name },
        at: new Date(afternoonOf(date).getTime() - 60_000 + (steps.length % 60_000)),
      });
    const common = {
      ...{ ...nobody, providerId, date, worker: worker.name, writerIds: [worker.id] },
      createdAt: afternoonOf(date),
      present: joinNames(adults.get(providerId) ?? []) || null,
    };
    const isKinships = providerId === kinship.providerId;
    const open = isNow && ((isFosters && 'waiting') || (isKinships && 'returned'));
    const unseen = isNow && isFosters ? childIds.slice(-1) : [];
    const id = randomUUID();
    const shared = isFosters && to === lastMonthsEnd;
    records.push({
      ...{ ...common, ...inOrder, id, shared, contact: VISIT, place: AT_HOME },
      minutes: 45 + 15 * (index % 3),
      notice: index % 4 === 3 ? 'Unannounced' : 'Announced',
      seenAlone: childIds.filter((child) => !unseen.includes(child)),
      notSeen: unseen,
      narrative: narratives[index % narratives.length],
      signature: worker.name,
      status: open || 'approved',
      approvedBy: open ? null : lead.name,
    });
    step(id, 'submit');
    if (open === 'returned')
      step(id, 'return', lead, 'Please add what was said about the change of schools.');
    if (!open) step(id, 'approve', lead);
    if (shared) {
      step(id, 'share');
      followUps.push({
        ...{ id: randomUUID(), visitId: id, providerId, position: 0, ownerId: worker.id },
        task: 'Send the list of respite homes',
        dueDate: fromToday(4),
      });
    }

    const [contact, narrative] = notes[index % (2 * notes.length)] ?? [];
    if (!contact) continue;
    const about = contact === 'Text or email' ? childIds.slice(0, 1) : [];
    records.push({ ...common, id: randomUUID(), contact, narrative, about });
    step(records.at(-1)?.id ?? id, 'submit');
  }
  await tx.insert<object>(storedVisits.entity, records);
  await tx.insert<object>(VisitStep, steps);
  await tx.insert<object>(FollowUp, followUps);
}
