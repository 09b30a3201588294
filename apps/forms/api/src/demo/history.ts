// A past year of made-up incidents and paid claims. They are written as they would stand today, so nobody is told of them.
import { randomUUID } from 'node:crypto';
import { addDays, bodySchema, coversDay, type Caller, type Values } from '@hearth/contracts';
import { incidentForm, REVIEW_HOURS, tripCents } from '@hearth/forms-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import { hearth, homeColumns, type HomeVisit } from '@hearth/server/access';
import { compare, readAll, readValue, rowsOf, select, type Db } from '@hearth/server/database';
import { fromToday, historyHomeNumber, spread } from '@hearth/server/demo';
import { found } from '@hearth/server/http';
import { orderPdf } from '@hearth/server/outbox';
import { addHours } from 'date-fns/addHours';
import { sql } from 'kysely';
import { LessThanOrEqual } from 'typeorm';
import { checkAnswers } from '../filing/answers';
import { documentOf } from '../filing/completed-document';
import { readContext } from '../filing/context';
import { pdfName } from '../filing/document';
import { CompletedForm, Note } from '../filing/entities';
import { referenceOf } from '../filing/rules';
import { Batch, ClaimStep, StoredClaim, StoredRate, StoredTrip } from '../mileage/entities';

/** A child in a home on a day, with the home's worker as the caller. */
interface Scene {
  visit: HomeVisit;
  date: string;
  child: { id: string; name: string; birthDate: string };
  member: { id: string; name: string };
}

const eveningOf = (date: string) => new Date(`${date}T23:30Z`);

async function seedIncident(tx: Db, { visit, date, child, member }: Scene, hours: number) {
  const { home, caller } = visit;
  const entered = bodySchema(incidentForm.fields).parse({
    ...{ childId: child.id, memberId: member.id, fosterParent: member.name },
    ...{ incidentDate: date, incidentTime: '15:10', discoveryDate: date, discoveryTime: '15:15' },
    ...{ types: ['Accident or injury'], childInjury: 'Low', adultInjury: 'None' },
    ...{ adultsInvolved: 'None', placingAgency: 'DCF', office: 'Local office' },
    description: 'Twisted an ankle on the playground.',
    actionTaken: 'Iced it, and called the nurse line.',
  }) as Values;
  const answers = await checkAnswers(tx, incidentForm.fields, visit, entered, []);
  const [id, kind, at] = [randomUUID(), 'incidents' as const, eveningOf(date)];
  const number = await readValue(tx, sql<number>`nextval('forms.form_numbers')`);
  const document = await documentOf(tx, incidentForm, {
    ...{ answers, date, home, child, at, memberName: member.name, authorName: member.name },
    reference: referenceOf({ kind, number }),
  });
  const about = { providerId: home.id, childId: child.id };
  await tx.insert<object>(CompletedForm, {
    ...{ ...about, id, number, kind, date, answers, document, time: '15:10', digest: id },
    ...{ version: incidentForm.version, authorId: randomUUID(), summary: 'Accident or injury' },
    ...{ createdAt: at, reviewAt: addHours(at, REVIEW_HOURS - 2) },
    pdfId: await orderPdf(tx, { ...about, document, ...pdfName(document) }),
  });
  await tx.insert<object>(Note, {
    ...{ id: randomUUID(), formId: id, isReview: true, createdAt: addHours(at, hours) },
    ...{ authorId: caller.id, authorName: caller.name, text: 'No further steps are needed.' },
  });
}

async function seedPaidClaim(tx: Db, scene: Scene, paidOn: string, contracts: Caller) {
  const { visit, date, child, member } = scene;
  const { mills } = await tx.findOneOrFail(StoredRate, {
    where: { fromDate: LessThanOrEqual(date) },
    order: { fromDate: 'DESC' },
  });
  const [id, batchId, total] = [randomUUID(), randomUUID(), tripCents(62, mills)];
  const [sent, paid] = [eveningOf(date), eveningOf(paidOn)];
  await tx.insert(Batch, { id: batchId, claims: 1, total, paidOn, createdAt: paid });
  await tx.insert(StoredClaim, {
    ...{ id, batchId, total, providerId: visit.home.id, status: 'paid', version: 4, digest: id },
    ...{ memberId: member.id, memberName: member.name, createdAt: sent, movedAt: paid },
  });
  await tx.insert(StoredTrip, {
    ...{ claimId: id, position: 0, date, claimedOn: date, mills, amount: total },
    ...{ childIds: [child.id], childNames: [child.name], purpose: 'Family visit' },
    ...{ from: 'Wichita, KS', to: 'El Dorado, KS', miles: 31, roundTrip: true },
  });
  const steps = [
    ['submitted', member, sent],
    ['field-approved', visit.caller, addHours(sent, 20)],
    ['approved', contracts, addHours(sent, 44)],
    ['paid', contracts, paid],
  ] as const;
  await tx.insert(
    ClaimStep,
    steps.map(([status, by, at]) => ({ claimId: id, status, byId: by.id, byName: by.name, at })),
  );
}

export async function seedFormHistory(tx: Db, workers: Caller[], contracts: Caller) {
  const row = rowsOf(publishedHomes);
  const homes = await readAll(
    tx,
    select({ ...homeColumns(row), workerId: row.workerUserId })
      .from(row)
      .where(compare(row.number, '>=', historyHomeNumber(0)))
      .orderBy(row.number),
  );
  for (const [index, { workerId, ...home }] of homes.entries()) {
    const visit = { ...hearth, caller: found(workers.find(({ id }) => id === workerId)), home };
    const { children, members } = await readContext(tx, visit);
    for (let daysAgo = 9 + 6 * index; daysAgo < 365; daysAgo += 79) {
      const date = fromToday(-daysAgo);
      const child = children.find(({ stays }) => stays.some((stay) => coversDay(stay, date)));
      if (!child) continue;
      const scene = { visit, date, child, member: found(members[0]) };
      const wait = Math.round(4 + daysAgo / 30 + spread(daysAgo, 5));
      await seedPaidClaim(tx, scene, addDays(date, wait), contracts);
      if (spread(daysAgo, 5) < 2) await seedIncident(tx, scene, wait);
    }
  }
}
