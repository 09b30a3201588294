import { checks, workers, type publishedHomes } from '@hearth/provider-records-contract';
import type { RowIn, Table } from '@hearth/server/database';
import { sectionRowsOf } from '@hearth/server/sections';
import { sql } from 'kysely';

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

/** The person, vehicle or pet that a check is of, or else its home. */
export const subjectOf = (check: ReturnType<typeof checkRows>) =>
  sql<string>`coalesce(${check.memberId}, ${check.vehicleId}, ${check.petId}, ${check.providerId})`;
