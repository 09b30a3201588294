import { contentKinds, kindNames } from '@hearth/contracts';
import { forPages, uploadsController, type Service } from '@hearth/server';
import { arrangingController } from './editing/arranging.controller';
import { editingController } from './editing/editing.controller';
import { Item, Position, Version, VersionFile } from './items/entities';
import { ContentEntryIds } from './migrations/content-entry-ids';
import { ContentTables } from './migrations/content-tables';
import { FirstContent } from './migrations/first-content';
import { InterimVersions } from './migrations/interim-versions';
import { OutdatedSpanish } from './migrations/outdated-spanish';
import { ReadingController } from './reading/reading.controller';
import { CertificatesController } from './training/certificates.controller';
import { Attempt, Bookmark } from './training/entities';
import { LearningController } from './training/learning.controller';

const arranged = kindNames.filter((name) => contentKinds[name].order.startsWith('chosen'));

export const contentService: Service = {
  name: 'content-management',
  tables: [],
  handlers: {},
  schema: {
    entities: [Item, Version, VersionFile, Position, Bookmark, Attempt],
    migrations: [ContentTables, FirstContent, ContentEntryIds, InterimVersions, OutdatedSpanish],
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
