import type { Section } from '@hearth/contracts';
import { homeSections, providers, training, workers } from '@hearth/provider-records-contract';
import { found } from '@hearth/server/http';
import { rootTable, sectionTable } from '@hearth/server/sections';
import { Column, Index } from 'typeorm';
import { servedWhileOpen } from './homes/served';
import { afterCreditChange, checkCreditImport } from './training/moving-credit';
import { requireOwnName } from './workers/own-name';
import { requireOwnOrFree } from './workers/own-or-free';

export const homes = { ...rootTable(providers), ...servedWhileOpen };
// The time zone of its county or address. A trigger sets it.
Column({ type: 'text', insert: false })(homes.entity.prototype as object, 'placeZone');

export const homeTables = homeSections.map((section) => ({
  ...sectionTable(section, homes),
  ...(section === training && { afterChange: afterCreditChange, checkImport: checkCreditImport }),
  ...(section === workers && { beforeWrite: requireOwnOrFree, afterChange: requireOwnName }),
}));

export const tableOf = (wanted: Section) =>
  found(homeTables.find(({ section }) => section === wanted));

const { entity } = tableOf(workers);
// The staff user who has the row's address. A trigger sets it.
Column('uuid', { nullable: true })(entity.prototype as object, 'userId');
Index(['email'])(entity);
Index(['userId'])(entity);

export const tables = [homes, ...homeTables];
