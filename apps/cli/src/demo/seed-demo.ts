import { seedDemoAgreements } from '@hearth/agreements-api';
import {
  seedChildHistory,
  seedDemoCalendar,
  seedDemoChildren,
  seedDemoOffers,
  seedDemoOpening,
  seedDemoReadings,
  seedDemoTeamMessage,
} from '@hearth/children-api';
import { seedDemoContent } from '@hearth/content-management-api';
import { type Caller } from '@hearth/contracts';
import { seedDemoForms, seedDemoVisits, seedFormHistory } from '@hearth/forms-api';
import {
  adoptSampleAgency,
  DEMO_MAIL_DOMAIN,
  demoCaller,
  seedDemoReach,
  seedDemoReplies,
  seedDemoTokens,
  seedDemoUsers,
  seedSecondTeam,
} from '@hearth/gateway';
import {
  seedDemoActivity,
  seedDemoHomes,
  seedDemoLicensing,
  seedHomeHistory,
} from '@hearth/provider-records-api';
import { hearth } from '@hearth/server/access';
import { agencySettings, changeAgencySettings } from '@hearth/server/agency';
import type { Platform } from '@hearth/server/platform';
import { keptSecret, whileLocked } from '../data-dir/data-dir';

/** More homes and children, with a past year for the reports to show. */
async function seedHistory({ db }: Platform, people: Record<'supervisor' | 'contracts', Caller>) {
  const workers = await db.transaction(seedSecondTeam);
  await seedHomeHistory(db, workers, people.supervisor);
  await seedChildHistory(db);
  await db.transaction((tx) => seedFormHistory(tx, workers, people.contracts));
}

/** Fills a new demo, and returns its password. Only a portal that starts may change the password. */
export async function seedDemo(platform: Platform, serving: boolean): Promise<string> {
  const { db, settings } = platform;
  const password =
    settings.demoPassword ?? `hearth-${await keptSecret(settings.dataDir, 'demo-password', 4)}`;

  await whileLocked(settings.dataDir, 'demo', async () => {
    // The inbox is set last, so a seeding that was killed halfway is taken up again.
    const { inbox, phone } = await agencySettings(db.manager);
    const isNew = !inbox;
    if (!phone) await db.transaction((tx) => adoptSampleAgency(tx, hearth, null));
    if (isNew) await seedDemoHomes(platform);
    if (isNew || serving) await db.transaction((tx) => seedDemoUsers(tx, password));
    if (!isNew) return;
    await changeAgencySettings(db.manager, { mailDomains: [DEMO_MAIL_DOMAIN] });
    const people = {
      foster: await demoCaller(db.manager, 'foster'),
      kinship: await demoCaller(db.manager, 'kinship'),
      field: await demoCaller(db.manager, 'field'),
      contracts: await demoCaller(db.manager, 'contracts'),
      editor: await demoCaller(db.manager, 'editor'),
      relief: await demoCaller(db.manager, 'relief'),
      supervisor: await demoCaller(db.manager, 'supervisor'),
      admin: await demoCaller(db.manager, 'admin'),
    };
    await seedDemoChildren(platform, people.field);
    await seedDemoReadings(platform, people);
    await seedDemoActivity(platform, people);
    await seedDemoForms(platform, people);
    await seedDemoAgreements(platform, people);
    await seedDemoContent(platform, people);
    await seedDemoCalendar(platform, people.foster);
    await seedDemoOpening(platform, people.relief);
    await db.transaction((tx) => seedDemoReach(tx, people));
    await seedDemoTeamMessage(db.manager, people.foster);
    await seedDemoReplies(db.manager, people.field);
    await db.transaction((tx) => seedDemoOffers(tx, people));
    if (settings.demoHistory) await seedHistory(platform, people);
    await seedDemoLicensing(platform, people);
    await db.transaction((tx) => seedDemoVisits(tx, people));
    await seedDemoTokens(platform);
    await changeAgencySettings(db.manager, { inbox: `families@${DEMO_MAIL_DOMAIN}` });
  });
  return password;
}
