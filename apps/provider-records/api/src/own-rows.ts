import { checks, workers, type publishedHomes } from '@hearth/provider-records-contract';
import type { RowIn, Table } from '@hearth/server/database';
import { sectionRowsOf } from '@hearth/server/sections';

export const ownRows = sectionRowsOf<{ providerId: string; addedAt: Date | null }>(
  'provider-records',
);

export type HomeRows = Table<RowIn<typeof publishedHomes>>;

export const workerRows = () =>
  sectionRowsOf<{ providerId: string; userId: string | null }>('provider-records')(workers);

export const checkRows = () =>
  sectionRowsOf<{
    providerId: string;
    applicationId: string | null;
    recorderId: string | null;
    recordedAt: Date;
  }>('provider-records')(checks);
