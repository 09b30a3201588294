// Two dozen more made-up homes, with a year behind them.
import { randomUUID } from 'node:crypto';
import type { Caller } from '@hearth/contracts';
import type { Db } from '@hearth/server/database';
import { historyHomeNumber, seedSections, spread } from '@hearth/server/demo';
import { found } from '@hearth/server/http';
import { markRead, Message, RequestRecord } from '@hearth/server/requests';
import { addHours } from 'date-fns/addHours';
import { subDays } from 'date-fns/subDays';
import type { DataSource } from 'typeorm';
import { ApplicationStep, StoredApplication } from '../applications/entities';
import { homes as homeTable, tables } from '../tables';

const caregivers =
  `Alma Abernathy, Ben Castellano, Cora Delacroix, Dev Eastwood, Edith Fontaine, Femi Galloway,
  Gail Hollis, Hugo Iverson, Ida Jablonski, Joel Kimathi, Kara Lindgren, Luis Montoya, Mae Novak, Ned Oyelaran,
  Opal Pruitt, Pia Quintero, Reed Rasmussen, Sana Salcedo, Tom Thackeray, Una Underhill, Vic Valdés, Wanda Whitlock,
  Yuri Yamada, Zoe Zielinski`.split(/,\s+/);

const places = [
  ['Sedgwick', 'Wichita', '67203'],
  ['Butler', 'El Dorado', '67042'],
  ['Shawnee', 'Topeka', '66604'],
  ['Riley', 'Manhattan', '66502'],
] as const;

/** The first thirteen have been open all year. Three more closed during it, and the last eight opened. */
const homesOf = (workers: Caller[]) =>
  caregivers.map((caregiver, index) => ({
    index,
    caregiver,
    number: historyHomeNumber(index),
    place: found(places[index % places.length]),
    worker: found(workers[index % workers.length]),
    opened: index < 16 ? -420 - 10 * index : -330 + 45 * (index - 16),
    closed: index >= 13 && index < 16 ? -70 - 95 * (index - 13) : undefined,
  }));
type Home = ReturnType<typeof homesOf>[number];

function filesOf(homes: Home[]) {
  const file = (header: string, line: (home: Home) => string) =>
    [`providerNumber|${header}`, ...homes.map((home) => `${home.number}|${line(home)}`)].join('\n');
  return {
    providers: file(
      'name|type|phone|state|county|availability|endDate',
      ({ caregiver, index, place, closed }) =>
        `${caregiver.split(' ').toReversed().join(', ')}|Foster Home|620-555-01${40 + index}|KS|${place[0]}|Open|${closed ? `{${closed}}` : ''}`,
    ),
    addresses: file(
      'type|street|city|state|zip',
      ({ index, place }) => `Service|${100 + 7 * index} Example St|${place[1]}|KS|${place[2]}`,
    ),
    household: file('name|type', ({ caregiver }) => `${caregiver}|Foster Parent`),
    licenses: file(
      'type|status|number|capacity|beginDate|endDate',
      ({ number, index, opened, closed }) =>
        `Family foster home|${closed ? 'Closed' : 'Active'}|0${number}-001|${index < 13 ? 4 : 2}|{${opened}}|{${closed ?? opened + 729}}`,
    ),
    training: file(
      'member|name|type|sponsor|date|units',
      ({ caregiver, closed }) =>
        `${caregiver}|Caring for children after trauma|Instructor-led|SFM|{${(closed ?? 0) - 5}}|8`,
    ),
    workers: file(
      'name|email|beginDate',
      ({ worker, opened }) => `${worker.name}|${worker.email}|{${opened - 200}}`,
    ),
  };
}

async function seedApproval(tx: Db, providerId: string, home: Home, supervisor: Caller) {
  const movedAt = subDays(Date.now(), -home.opened);
  const openedAt = subDays(movedAt, 170 - 3 * home.index - spread(home.index, 25));
  const id = randomUUID();
  await tx.insert(StoredApplication, {
    ...{ id, providerId, openedAt, movedAt },
    ...{ purpose: 'first', status: 'approved', version: 2 },
  });
  const step = () => ({ id: randomUUID(), applicationId: id });
  await tx.insert(ApplicationStep, [
    { ...step(), number: 1, status: 'open', at: openedAt, actorId: home.worker.id },
    { ...step(), number: 2, status: 'approved', at: movedAt, actorId: supervisor.id },
  ]);
}

const exchanges = [
  ['May we go to my sister’s for the weekend? It is in the same county.', 'Yes. Have a good trip!'],
  ['The school needs a signature for a field trip. May I sign?', 'You may sign that one yourself.'],
  ['When does the next clothing allowance come?', 'With next month’s payment.'],
] as const;

/** Answers came sooner as the year went on. */
async function seedMessages(tx: Db, providerId: string, { index, caregiver, worker }: Home) {
  for (let daysAgo = 3 + 7 * index; daysAgo < 365; daysAgo += 91) {
    const [question, answer] = found(exchanges[daysAgo % exchanges.length]);
    const asked = subDays(Date.now(), daysAgo);
    const answered = addHours(asked, 1 + daysAgo / 25 + spread(daysAgo, 9));
    const [id, authorId] = [randomUUID(), randomUUID()];
    await tx.insert(RequestRecord, {
      ...{ id, providerId, service: 'provider-records', kind: 'message', status: 'done' },
      ...{ length: 2, createdBy: authorId, createdAt: asked, openedAt: asked, lastAt: answered },
    });
    await tx.insert(Message, [
      {
        ...{ id, requestId: id, position: 1, text: question, createdAt: asked },
        ...{ authorId, authorName: caregiver, fromStaff: false },
      },
      {
        ...{ id: randomUUID(), requestId: id, position: 2, text: answer, createdAt: answered },
        ...{ authorId: worker.id, authorName: worker.name, fromStaff: true, waitBeganAt: asked },
      },
    ]);
    await markRead(tx, { caller: worker }, id, 2);
  }
}

export async function seedHomeHistory(db: DataSource, workers: Caller[], supervisor: Caller) {
  const homes = homesOf(workers);
  await seedSections(db, tables, filesOf(homes));
  await db.transaction(async (tx) => {
    for (const home of homes) {
      const { id } = await tx.findOneByOrFail(homeTable.entity, { number: home.number });
      if (home.index < 13) await seedMessages(tx, id, home);
      if (home.index >= 16) await seedApproval(tx, id, home, supervisor);
    }
  });
}
