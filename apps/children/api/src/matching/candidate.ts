import type { StayKind } from '@hearth/children-contract';
import type { Phrase } from '@hearth/contracts';
import type { CheckCounts } from '@hearth/provider-records-contract';
import type { Days } from '../placements/rules';

/** What matching may know of a child. Race is not among it, and must never be. */
export interface Needs {
  birthDate: string;
  gender: string | null;
  levelOfCare: string | null;
  county: string | null;
  state: string | null;
  conditions: string[];
}

export interface Preference {
  youngestAge: number | null;
  oldestAge: number | null;
  gender: string | null;
  capacity: number | null;
  ageIsFlexible: boolean;
  genderIsFlexible: boolean;
  respiteOnly: boolean;
  willTakeRespite: boolean;
}

/** A home, as far as matching weighs it. */
export interface Candidate {
  today: string;
  active: boolean;
  /** The day from which it is closed. */
  endDate: string | null;
  county: string | null;
  state: string;
  licensed: boolean;
  licenseStanding: string | null;
  licensedUntil: string | null;
  checks: CheckCounts & { firstExpiry: string | null };
  /** See `checkRankOf`. */
  checkRank: number;
  capacity: number | null;
  caregivers: number;
  /** Birth dates, where they are known. */
  ownChildren: (string | null)[];
  /** The other children's stays that are booked or under way. */
  stays: (Days & { childId: string; kind: StayKind; birthDate: string })[];
  siblings: number;
  refusedLevels: string[];
  refusedConditions: string[];
  preferences: Preference[];
  availability: 'Open' | 'Respite only' | null;
  notUntil: string | null;
}

export const say = (text: string, values?: Phrase['values']): Phrase => ({ text, values });

/** The stay that a home is sought for. */
export type Wanted = Days & { kind: StayKind };

/** A child, and any who go along. */
export type Together<Child> = [Child, ...Child[]];
