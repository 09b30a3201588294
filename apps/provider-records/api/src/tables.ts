import type { Section } from '@hearth/contracts';
import {
  addresses,
  checks,
  homeSections,
  household,
  licenses,
  providers,
  reviewDue,
  training,
  workers,
} from '@hearth/provider-records-contract';
import { found } from '@hearth/server/http';
import { raise } from '@hearth/server/outbox';
import { rootTable, sectionTable, type SectionTable } from '@hearth/server/sections';
import { Check, Column, CreateDateColumn, Index } from 'typeorm';
import { checkImport } from './checks/check-import';
import { closingRules } from './homes/closing';
import { stoppingRules } from './licenses/stopping';
import { afterCreditChange, checkCreditImport } from './training/moving-credit';
import { requireOwnName } from './workers/own-name';
import { requireOwnOrFree } from './workers/own-or-free';
import { tellingAssigned } from './workers/tell-assigned';

export const homes: SectionTable = { ...rootTable(providers), ...closingRules };
// The time zone of its county or address. A trigger sets it.
Column({ type: 'text', insert: false })(homes.entity.prototype as object, 'placeZone');

/** A license's dates open a renewal, or settle one. */
const reviewHome: SectionTable['afterWrite'] = (tx, { home }) =>
  raise(tx, reviewDue, { providerId: home?.id });

export const homeTables = homeSections.map((section) => ({
  ...sectionTable(section, homes),
  ...(section === training && { afterChange: afterCreditChange, checkImport: checkCreditImport }),
  ...(section === licenses && { afterWrite: reviewHome, ...stoppingRules }),
  ...(section === workers && {
    beforeWrite: requireOwnOrFree,
    afterChange: requireOwnName,
    ...tellingAssigned,
  }),
}));

export const checksTable = { ...sectionTable(checks, homes), checkImport };
// The application that was under way when staff recorded it, who they were, and when.
Column('uuid', { nullable: true })(checksTable.entity.prototype as object, 'applicationId');
Column('uuid', { nullable: true })(checksTable.entity.prototype as object, 'recorderId');
CreateDateColumn({ type: 'timestamptz' })(checksTable.entity.prototype as object, 'recordedAt');
// How many pets it covers. A trigger sets it.
Column('integer', { nullable: true })(checksTable.entity.prototype as object, 'pets');
Index(['providerId', 'typeId'])(checksTable.entity);
Index('checks_failed_idx', ['providerId', 'typeId'], { where: `outcome = 'Not passed'` })(
  checksTable.entity,
);
Index(['applicationId', 'recordedAt'], { where: 'application_id IS NOT NULL' })(checksTable.entity);
Check('checks_one_subject', 'num_nonnulls(member_id, vehicle_id, pet_id) <= 1')(checksTable.entity);

export const tableOf = (wanted: Section) =>
  found(homeTables.find(({ section }) => section === wanted));

// The day on which its status was changed to one that is not in force. A trigger sets it.
Column('date', { nullable: true })(tableOf(licenses).entity.prototype as object, 'stoppedOn');

const { entity } = tableOf(workers);
// The staff user who has the row's address. A trigger sets it.
Column('uuid', { nullable: true })(entity.prototype as object, 'userId');
Index(['email'])(entity);
Index(['userId'])(entity);

// For the search. They are on expressions, which only a migration can say.
Index('licenses_number_idx', { synchronize: false })(tableOf(licenses).entity);
Index('providers_phone_idx', { synchronize: false })(homes.entity);
Index('addresses_phone_idx', { synchronize: false })(tableOf(addresses).entity);
Index('household_search_idx', { synchronize: false })(tableOf(household).entity);

export const tables = [homes, ...homeTables];
