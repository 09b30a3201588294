import { randomUUID } from 'node:crypto';
import type { Values } from '@hearth/contracts';
import {
  addresses,
  household,
  leadApplied,
  type NewApplicant,
} from '@hearth/provider-records-contract';
import { agencyToday, findHome, type HomeVisit, type Visit } from '@hearth/server/access';
import { lockFor, type Db } from '@hearth/server/database';
import { found, idInUse, invalid, refuse } from '@hearth/server/http';
import { raise } from '@hearth/server/outbox';
import { createRow, fold } from '@hearth/server/sections';
import { StoredApplication } from '../applications/entities';
import { openApplication } from '../applications/steps';
import { lockChecklist } from '../checklist/submit';
import { homes, tableOf } from '../tables';
import { assignFirstWorker } from '../workers/staff-workers';
import { homeOfLead, withLogin } from './on-record';

/** An address needs a street, and a family may have given only its town. */
const NO_STREET = 'Street not given';

async function checkApplicants(tx: Db, typed: NewApplicant) {
  const { applicant, partner, partnerEmail } = typed;
  if (partnerEmail && !partner) throw refuse('partner', 'Fill this in');
  if (partner && fold(partner) === fold(applicant))
    throw refuse('partner', 'Both applicants have this name. Add a middle name to one.');
  const message = 'Another login has this email address';
  const taken = await withLogin(tx, typed);
  if (taken.length > 0) throw invalid(taken.map((field) => ({ field, message })));
}

/** Returns their ids. */
async function addCaregivers(tx: Db, visit: HomeVisit, typed: NewApplicant) {
  const { applicant, email, birthDate, gender, partner, partnerEmail, purpose } = typed;
  const type = purpose === 'kinship' ? 'Kinship Caregiver' : 'Foster Parent';
  const people: Values[] = [
    { name: applicant, email, birthDate, gender },
    ...(partner ? [{ name: partner, email: partnerEmail }] : []),
  ];
  const ids = [];
  for (const person of people)
    ids.push(
      (await createRow(tx, tableOf(household), visit, { ...person, type, id: randomUUID() })).id,
    );
  return ids;
}

/** The home, its people and its application commit together. An event then marks the lead, and sends the invitations. */
export async function makeHome(tx: Db, staff: Visit, typed: NewApplicant) {
  const { id, leadId, number, name, type, email, phone, state, county, workerUserId } = typed;
  await lockFor(tx, leadId);
  const earlier = await homeOfLead(tx, staff.reach, leadId);
  if (earlier) return { id: earlier, made: false };
  if (await findHome(tx, id)) throw idInUse();
  await checkApplicants(tx, typed);

  const row = { id, number, name, type, email, phone, state, county };
  await createRow(tx, homes, { ...staff, home: { id, today: agencyToday(staff) } }, row);
  const visit = { ...staff, home: found(await findHome(tx, id)) };
  const memberIds = await addCaregivers(tx, visit, typed);
  const { street, city, zip, homePhone } = typed;
  if (street || city || zip || homePhone)
    await createRow(tx, tableOf(addresses), visit, {
      ...{ id: randomUUID(), type: 'Service', street: street ?? NO_STREET },
      ...{ city, state, zip, phone: homePhone },
    });
  if (workerUserId) await assignFirstWorker(tx, visit, workerUserId);

  const applicationId = randomUUID();
  await lockChecklist(tx, id);
  await openApplication(tx, visit, visit.home, typed.purpose, applicationId);
  await tx.update(StoredApplication, applicationId, { leadId });
  await raise(tx, leadApplied, {
    leadId,
    providerId: id,
    memberIds,
    by: { caller: staff.caller, ip: staff.ip },
  });
  return { id, made: true };
}
