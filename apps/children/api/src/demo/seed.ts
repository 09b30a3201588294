import { randomUUID } from 'node:crypto';
import { childDocuments, flowchart, placementReferrals } from '@hearth/children-contract';
import type { Caller } from '@hearth/contracts';
import { fromToday, samplePdf, seedSections } from '@hearth/server/demo';
import { saveUpload } from '@hearth/server/files';
import type { Platform } from '@hearth/server/platform';
import { createRow } from '@hearth/server/sections';
import { childTable, tableOf, tables } from '../tables';
import { demoFiles } from './children';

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
  for (const number of ['C-2001', 'C-2003']) {
    const { id } = await db.manager.findOneByOrFail(childTable.entity, { number });
    const visit = { caller, ip: null, child: { id, respiteOnly: false } };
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
  }
}
