// What people do during the drill. Each `write` is held against the database afterward, by its mark.
import { randomUUID } from 'node:crypto';
import {
  agreementsOf,
  applicant,
  broadcast,
  day,
  dosesOf,
  hoursAgo,
  inHours,
  offerTo,
  prescribe,
  signatureOf,
} from '@hearth/testing';

const DAYS_PLACED = 365;
const CHILDREN_EACH = 4;

async function addChild(staff, number) {
  const id = randomUUID();
  await staff.post('/children/children', {
    id,
    number,
    name: `Child ${number}`,
    birthDate: '2020-01-01',
  });
  return id;
}

async function place(staff, childId, { session: { providerId } }, beginDate) {
  const id = randomUUID();
  const stay = { id, kind: 'Primary', providerId, beginDate, overrideReason: 'Drill' };
  await staff.post(`/children/children/${childId}/placements`, stay);
  return id;
}

/** Children who have been with a family for a year, each with an order, so that no day gets more doses than a real one. */
export async function giveMedication(staff, family) {
  const orders = [];
  const beginDate = day(-DAYS_PLACED - 2);
  while (orders.length < CHILDREN_EACH) {
    const childId = await addChild(staff, `${family.session.username}-${orders.length}`);
    await place(staff, childId, family, beginDate);
    const order = { medication: 'Hydroxyzine', asNeeded: true, psychotropic: true, beginDate };
    orders.push({ childId, orderId: (await prescribe(staff, childId, order)).id });
  }
  return orders;
}

const sendForm = (family, kind, values) =>
  family.post(`/forms/providers/${family.session.providerId}/${kind}`, {
    ...{ id: randomUUID(), memberId: family.session.memberId },
    ...values,
  });

const log = ({ family, mark, write }) =>
  write('daily logs', mark, () =>
    sendForm(family, 'daily-logs', { childId: family.childId, date: day(0), notes: mark }),
  );

function claim({ family, mark, write }) {
  const trip = {
    date: day(0),
    childIds: [family.childId],
    from: 'Wichita, KS',
    to: mark,
    miles: 10,
    purpose: 'Visit',
  };
  return write('mileage claims', mark, () => sendForm(family, 'mileage', { trips: [trip] }));
}

/** Staff place a new child and issue the agreement, the family signs, and staff acknowledge. */
async function signing({ family, staff, mark, write }) {
  const placementId = await place(staff, await addChild(staff, mark), family, day(0));
  const [id, agreements] = [randomUUID(), `${agreementsOf(family)}/agreements`];
  await staff.post(agreements, { id, placementId });
  const signature = await signatureOf(family, await family.read(`${agreements}/${id}`));
  await write('signatures', mark, () =>
    family.post(`${agreements}/${id}/signature`, { ...signature, comment: mark }),
  );
  await staff.post(`${agreements}/${id}/acknowledgement`, { id: randomUUID() });
}

/**
 * A phone has a signal again. It sends its doses long after they were given, in order, and then corrects the
 * first. As when an answer is lost, it sends some again under their ids: the first one after its correction.
 */
async function outboxOfDoses({ family, number, outbox, mark, write }) {
  const order = family.orders[number % CHILDREN_EACH];
  const began = 6 * outbox + ((number * 97) % (24 * DAYS_PLACED - 6 * outbox));
  const doses = Array.from({ length: outbox }, (_, index) => ({
    ...{ id: randomUUID(), ...order, at: hoursAgo(began - 6 * index) },
    ...{ outcome: index === 1 ? 'Refused' : 'Given', reason: mark },
  }));
  const send = (dose) => family.post(dosesOf(family), dose);
  for (const [index, dose] of doses.entries()) {
    await write('doses', `${dose.id} ${dose.at}`, () => send(dose));
    if (index % 10 === 1) await send(dose);
  }
  const [{ id }] = doses;
  const correction = { id: randomUUID(), text: mark, mistaken: true };
  const correct = () => family.post(`${dosesOf(family)}/${id}/addenda`, correction);
  await write('corrections of doses', mark, correct);
  await send(doses[0]);
  await correct();
}

async function offering({ people, staff, mark, write }) {
  const childId = await addChild(staff, mark);
  const offer = await write('offers', mark, () =>
    offerTo(staff, people, [childId], { deadline: inHours(24) }),
  );
  for (const [index, answer] of ['yes', 'call'].entries())
    await write('answers to offers', `${mark} ${answer}`, () =>
      offer.answer(people[index], answer),
    );
}

const broadcasting = ({ supervisor, mark, write }) =>
  write('broadcasts', mark, () => broadcast(supervisor, { text: `Ice tonight, ${mark}` }));

/** A worker takes a new home through its checklist and recommends it, and a supervisor approves. */
async function licensing({ staff, supervisor, mark, write }) {
  const { list } = await applicant(staff, {
    name: mark,
    number: mark,
    workerUserId: staff.session.id,
  });
  await list.complete(staff);
  await list.recommend(staff, { number: mark });
  await write('license approvals', mark, () => list.approve(supervisor, { number: mark }));
}

/** In turn. */
export const errands = [
  ...[log, outboxOfDoses, signing, outboxOfDoses, offering],
  ...[claim, outboxOfDoses, licensing, outboxOfDoses, broadcasting],
];
