import type { GuideStep, LookupList, TimeZone } from '@hearth/contracts';
import { Check, Column, Entity, PrimaryColumn, PrimaryGeneratedColumn, Unique } from 'typeorm';

@Entity({ schema: 'shared', name: 'agency_settings' })
@Check('agency_settings_one_row', 'id = 1')
export class AgencySettings {
  @PrimaryColumn('integer') id!: number;
  @Column('integer', { default: 1 }) version!: number;
  /** Set by the first use of the database, and never changed. */
  @Column('boolean', { nullable: true }) demo!: boolean | null;
  /** Until a new portal is given them, its name is Hearth and its phones are empty. */
  @Column('text') name!: string;
  @Column('text') phone!: string;
  @Column('text') emergencyPhone!: string;
  /** The clock of its office, and of whatever is about no home. */
  @Column('text') timeZone!: TimeZone;
  @Column('uuid', { nullable: true }) logoId!: string | null;
  /** As it was chosen, like #0F5C5A. `colorsOf` makes it readable. */
  @Column('text', { nullable: true }) color!: string | null;
  @Column('text', { nullable: true }) referralProgram!: string | null;
  @Column('text', { nullable: true }) stateAgency!: string | null;
  /** Where the guide of a new portal goes on. Null once it is finished. */
  @Column('text', { nullable: true }) guideStep!: GuideStep | null;
  /** Gets the requests of homes that have no worker. */
  @Column('text', { nullable: true }) inbox!: string | null;
  @Column('text', { nullable: true }) recruitmentInbox!: string | null;
  /** Mail to these domains carries its text and files. Mail to others is a notice. */
  @Column('text', { array: true }) mailDomains!: string[];
  @Column('integer') minPasswordLength!: number;
  @Column('text', { default: 'A4' }) paperSize!: 'A4' | 'Letter';
  @Column('boolean', { default: false }) staffTwoStep!: boolean;
  @Column('boolean', { default: false }) staffPasswordsOff!: boolean;
}

/** Records refer to an entry by its id. The API and spreadsheets name it by its `value`. */
@Entity({ schema: 'shared', name: 'lookup_entries' })
@Unique(['list', 'value'])
export class LookupEntry {
  @PrimaryGeneratedColumn('uuid') id!: string;
  @Column('text') list!: LookupList;
  @Column('text') value!: string;
  @Column('text', { array: true, default: '{}' }) formerly!: string[];
  @Column('text', { nullable: true }) group!: string | null;
  @Column('integer') position!: number;
  @Column('boolean', { default: false }) retired!: boolean;
  @Column('boolean', { default: false }) fixed!: boolean;
  @Column('integer', { nullable: true }) code!: number | null;
  /** What the API calls it however it is worded. It is among `formerly` too. */
  @Column('text', { nullable: true }) apiName!: string | null;
}

/** It stays when the agency stops serving the state, so every home's state has one. */
@Entity({ schema: 'shared', name: 'state_rules' })
export class StateRule {
  @PrimaryColumn('text') state!: string;
  @Column('integer', { default: 1 }) version!: number;
  @Column('boolean', { default: true }) served!: boolean;
  /** The commonest first. */
  @Column('text', { array: true }) timeZones!: string[];
  /** Each year, for each caregiver. */
  @Column('integer') trainingHours!: number;
  @Column('integer') instructorLedHours!: number;
  @Column('text') abuseHotline!: string;
  /** Limits on the children in a home. Where one is absent, the license's figure stands. */
  @Column('integer', { nullable: true }) maxFosterChildren!: number | null;
  @Column('integer', { nullable: true }) maxChildren!: number | null;
  @Column('integer', { nullable: true }) maxUnder18Months!: number | null;
  @Column('integer', { nullable: true }) maxUnderSix!: number | null;
  @Column('integer', { nullable: true }) oneParentMaxChildren!: number | null;
  @Column('integer', { nullable: true }) oneParentMaxUnderSix!: number | null;
  /** Between a child's checks. Where it is absent, that check never comes due. */
  @Column('integer', { nullable: true }) physicalMonths!: number | null;
  @Column('integer', { nullable: true }) dentalMonths!: number | null;
  @Column('integer', { nullable: true }) firstCheckDays!: number | null;
  /** The months in each of which a home, or a child, must be seen. Absent, it is 1. With 0, no visit is owed. */
  @Column('integer', { nullable: true, default: 1 }) homeVisitMonths!: number | null;
  @Column('integer', { nullable: true, default: 1 }) childVisitMonths!: number | null;
  /** Absent, a child of any age must be seen alone. */
  @Column('integer', { nullable: true }) seenAloneFromAge!: number | null;
}
