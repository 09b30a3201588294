import type { Caller } from '@hearth/contracts';
import type { Platform, Service } from '@hearth/server';

export const contentService: Service = {
  name: 'content-management',
  tables: [],
  handlers: {},
  schema: { entities: [], migrations: [] },
  controllers: [],
};

export const seedDemoContent = (
  _platform: Platform,
  _people: Record<'editor' | 'foster' | 'kinship', Caller>,
) => Promise.resolve();
