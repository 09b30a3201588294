import { addHours } from 'date-fns/addHours';
import { randomUUID } from 'node:crypto';
import {
  childDocuments,
  childPhotos,
  flowchart,
  OPEN_HOURS,
  placementReferrals,
} from '@hearth/children-contract';
import type { Caller } from '@hearth/contracts';
import { hearth } from '@hearth/server/access';
import { fromToday, samplePdf, seedSections } from '@hearth/server/demo';
import { saveUpload } from '@hearth/server/files';
import type { Platform } from '@hearth/server/platform';
import { createRow } from '@hearth/server/sections';
import { StoredOpening } from '../openings/opening.entity';
import { childTable, tableOf, tables } from '../tables';
import { demoFiles } from './children';
import { seedDemoDoses } from './doses';
import { samplePortrait } from './portrait';

const papers = [
  [childDocuments, 'Vaccination record', -60, { type: 'Immunization record' }],
  [
    childDocuments,
    "The worker's notes, which the family does not see",
    -9,
    { type: 'Monthly Report' },
  ],
  [flowchart, 'Steps toward reunification', -70, {}],
  [placementReferrals, 'Referral for placement', -125, {}],
] as const;

export async function seedDemoChildren(platform: Platform, caller: Caller): Promise<void> {
  const { db } = platform;
  await seedSections(db, tables, demoFiles);
  await seedDemoDoses(db);
  for (const number of ['C-2001', 'C-2003']) {
    const { id } = await db.manager.findOneByOrFail(childTable.entity, { number });
    const visit = { ...hearth, caller, child: { id, respiteOnly: false } };
    for (const [section, description, days, more] of papers) {
      const file = await saveUpload(
        platform,
        visit,
        await samplePdf('type' in more ? more.type : section.title, [
          `${description}.`,
          `Client ID ${number}.`,
        ]),
      );
      const row = {
        ...more,
        id: randomUUID(),
        description,
        dateEntered: fromToday(days),
        fileId: file.id,
      };
      await db.transaction((tx) => createRow(tx, tableOf(section), visit, row));
    }
    if (number !== 'C-2001') continue;
    const { id: fileId } = await saveUpload(platform, visit, await samplePortrait());
    const photo = { id: randomUUID(), takenOn: fromToday(-30), fileId };
    await db.transaction((tx) => createRow(tx, tableOf(childPhotos), visit, photo));
  }
}

/** A worker who has no home of their own has looked at a child, which waits for the supervisor. */
export async function seedDemoOpening({ db }: Platform, caller: Caller): Promise<void> {
  if (await db.manager.existsBy(StoredOpening, {})) return;
  const { id: childId } = await db.manager.findOneByOrFail(childTable.entity, { number: 'C-2003' });
  const reason = 'On call. The hospital asked which medication she takes.';
  const [at, until] = [addHours(Date.now(), -30), addHours(Date.now(), OPEN_HOURS - 30)];
  await db.manager.insert(StoredOpening, {
    id: randomUUID(),
    childId,
    userId: caller.id,
    reason,
    at,
    until,
  });
}
