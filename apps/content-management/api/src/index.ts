import { contentKinds, kindNames } from '@hearth/contracts';
import { forPages, uploadsController, type Service } from '@hearth/server';
import { arrangingController } from './editing/arranging.controller';
import { editingController } from './editing/editing.controller';
import { Item, Position, Version, VersionFile } from './items/entities';
import { ContentEntryIds } from './migrations/content-entry-ids';
import { ContentTables } from './migrations/content-tables';
import { CreditHolders } from './migrations/credit-holders';
import { FirstContent } from './migrations/first-content';
import { InterimVersions } from './migrations/interim-versions';
import { MoreHelp } from './migrations/more-help';
import { OutdatedSpanish } from './migrations/outdated-spanish';
import { ReadingController } from './reading/reading.controller';
import { CertificatesController } from './training/certificates.controller';
import { Attempt, Bookmark } from './training/entities';
import { LearningController } from './training/learning.controller';

import { followCredit } from './training/moved-credit';

const arranged = kindNames.filter((name) => contentKinds[name].order.startsWith('chosen'));

export const contentService: Service = {
  name: 'content-management',
  tables: [],
  handlers: { 'credit.moved': followCredit },
  schema: {
    entities: [Item, Version, VersionFile, Position, Bookmark, Attempt],
    migrations: [
      ContentTables,
      FirstContent,
      ContentEntryIds,
      InterimVersions,
      OutdatedSpanish,
      CreditHolders,
      MoreHelp,
    ],
  },
  controllers: [
    ReadingController,
    LearningController,
    ...kindNames.map(editingController),
    ...arranged.map(arrangingController),
    CertificatesController,
    uploadsController('content', 'edit', 'content:forms', forPages),
  ],
};

export { seedDemoContent } from './demo/seed';
