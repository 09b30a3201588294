import { ageOn, type Values } from '@hearth/contracts';
import type { HouseholdEntry, HouseholdPart } from '@hearth/provider-records-contract';
import { hearth, type HomeVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { found, notFound, Problem, refuse } from '@hearth/server/http';
import { changeRow, changesTo, createRow, findRow } from '@hearth/server/sections';
import { applicationUnderWay } from '../applications/read-applications';
import { addStep } from '../applications/steps';
import { lockChecklist } from '../checklist/submit';
import { tellStaff } from '../checklist/telling';
import { isCaregiver, readStep, tableFor, type StepRow } from './read-step';

/** Of each part. Every row adds items to the list. */
const MOST_ROWS = 30;
const SERVICE = { type: 'Service' };

const askInstead = () => new Problem(409, 'Your worker has to change this. Send them a message.');

async function rowsToWrite(tx: Db, visit: HomeVisit, part: HouseholdPart) {
  await lockChecklist(tx, visit.home.id);
  const step = await readStep(tx, visit);
  if (!step.open) throw askInstead();
  return step[part];
}

/** A list can grow or lapse after a recommendation, which opens the step again. Nobody then approves a household that was not recommended. */
async function undoRecommendation(tx: Db, { home }: HomeVisit) {
  const application = await applicationUnderWay(tx, home.id);
  if (application?.status !== 'recommended') return;
  const reason = 'The family changed its household.';
  await addStep(tx, hearth, application, { status: 'open', reason });
  await tellStaff(tx, hearth, 'worker', home, { title: { text: 'An application was sent back' } });
}

function checkMember({ home }: HomeVisit, values: Values, was?: StepRow) {
  if (isCaregiver(values) && values['type'] !== was?.['type'])
    throw refuse('type', 'Your worker adds a caregiver. Send them a message');
  // A mistyped year would take an adult's background checks off the list.
  const { type, birthDate } = values;
  if (type === 'Child' && !birthDate) throw refuse('birthDate', 'Fill this in');
  if (type !== 'Child' && typeof birthDate === 'string' && ageOn(birthDate, home.today) < 18)
    throw refuse('birthDate', 'An adult is 18 or older. Check the year');
}

export async function saveEntry(
  tx: Db,
  visit: HomeVisit,
  part: HouseholdPart,
  { id, version, ...values }: HouseholdEntry,
) {
  const rows = await rowsToWrite(tx, visit, part);
  const was = rows.find((row) => row.id === id.toLowerCase());
  if (version > 0 && !was) throw notFound();
  if (was) {
    const changed = Object.keys(changesTo(was, values));
    if (changed.length === 0) return;
    if (was.mayChange !== 'all' && changed.some((name) => name !== was.mayChange))
      throw askInstead();
  } else if (rows.length >= (part === 'addresses' ? 1 : MOST_ROWS)) throw askInstead();
  if (part === 'members') checkMember(visit, values, was);

  const table = tableFor(part);
  // With no version, it is a second try of a new one, and has a correction.
  if (was) await changeRow(tx, table, visit, was.id, { ...values, version: version || 1 });
  else await createRow(tx, table, visit, { ...values, id, ...(part === 'addresses' && SERVICE) });
  await undoRecommendation(tx, visit);
}

export async function removeEntry(tx: Db, visit: HomeVisit, part: HouseholdPart, id: string) {
  const table = tableFor(part);
  if (found(await findRow(tx, table, visit, id)).ended) return;
  const row = (await rowsToWrite(tx, visit, part)).find((one) => one.id === id.toLowerCase());
  if (!row) return;
  if (row.mayChange !== 'all') throw askInstead();
  await changeRow(tx, table, visit, row.id, { version: row.version, endDate: visit.home.today });
  await undoRecommendation(tx, visit);
}
