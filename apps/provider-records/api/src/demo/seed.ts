import { randomUUID } from 'node:crypto';
import type { Caller } from '@hearth/contracts';
import { documents } from '@hearth/provider-records-contract';
import { findHome, hearth, type HomeVisit } from '@hearth/server/access';
import { fromToday, samplePdf, seedSections } from '@hearth/server/demo';
import { saveUpload } from '@hearth/server/files';
import { found } from '@hearth/server/http';
import type { Platform } from '@hearth/server/platform';
import { createRow } from '@hearth/server/sections';
import { replaceDefinitions } from '../level-of-care/definitions';
import { tableOf, tables } from '../tables';
import { followStaffName } from '../workers/follow-staff';
import { seedBroadcast } from './broadcast';
import { seedConversations } from './conversations';
import { demoFiles } from './homes';

export const seedDemoHomes = ({ db }: Platform) => seedSections(db, tables, demoFiles);

async function seedDocuments(platform: Platform, visit: HomeVisit) {
  const table = tableOf(documents);
  for (const [type, description, days] of [
    ['License', 'License certificate', -130],
    ['Safety inspection', 'Yearly walk-through of the home', -40],
    ['Monthly Report', "The worker's notes, which the family does not see", -10],
  ] as const) {
    const pdf = await samplePdf(type, [`${description}.`, `Provider number ${visit.home.number}.`]);
    const { id: fileId } = await saveUpload(platform, visit, pdf);
    const row = { id: randomUUID(), type, description, uploadDate: fromToday(days), fileId };
    await platform.db.transaction((tx) => createRow(tx, table, visit, row));
  }
}

/** Documents and requests, which need the demo's people to have made them. */
export async function seedDemoActivity(
  platform: Platform,
  people: Record<'foster' | 'kinship' | 'field', Caller>,
): Promise<void> {
  const visitOf = async (caller: Caller): Promise<HomeVisit> => {
    const home = found(await findHome(platform.db.manager, found(caller.providerId)));
    return { ...hearth, caller, home };
  };
  // Its event would come only after the seeding, whose notices are to reach the worker's bell.
  await followStaffName(platform.db.manager, { userId: people.field.id });
  const foster = await visitOf(people.foster);
  const kinship = await visitOf(people.kinship);

  const definitions = await samplePdf('Level of care definitions', [
    'Basic 1 to 3: everyday care, with more supervision and appointments at each step.',
    'Intensive 1 and 2: close supervision and a behavior plan shared with a therapist.',
    'Therapeutic, medically fragile and emergency care need training of their own.',
  ]);
  await replaceDefinitions(platform, { ...hearth, caller: people.field }, definitions);
  for (const visit of [foster, kinship])
    await seedDocuments(platform, { ...visit, caller: people.field });
  await platform.db.transaction((tx) => seedBroadcast(tx, people.field));
  await platform.db.transaction((tx) => seedConversations(tx, foster, kinship, people.field));
}
