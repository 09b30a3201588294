import type { Holder, Means, Purpose } from '@hearth/provider-records-contract';
import { LookupEntry } from '@hearth/server/agency';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';

@Entity({ schema: 'provider_records', name: 'templates' })
export class Template {
  @PrimaryColumn('uuid') id!: string;
  @Column('integer', { default: 1 }) version!: number;
  @Column('text') state!: string;
  @Column('text') purpose!: Purpose;
  /** The types of home that it is for. None means all. */
  @Column('uuid', { array: true, default: '{}' }) homeTypeIds!: string[];
  @Column('integer', { default: 12 }) licenseMonths!: number;
  /** Only one that is on gives homes a list. */
  @Column('boolean', { default: false }) active!: boolean;
  /** It came with the portal, and nobody has checked it against the state's rules. */
  @Column('boolean', { default: false }) sample!: boolean;
  /** The day from which it has been on as it is. */
  @Column('date', { nullable: true }) since!: string | null;
  /** Set on a copy that is kept for judging the days before this one. Staff never see it. */
  @Column('date', { nullable: true }) until!: string | null;
  @Column('uuid', { nullable: true }) originalId!: string | null;
}

/** Checks and submissions name its type and never the row, so it can be rewritten, and what meets it in one template does in all. */
@Entity({ schema: 'provider_records', name: 'requirements' })
@Index(['typeId'])
export class Requirement {
  @PrimaryColumn('uuid') @ForeignKey(() => Template) templateId!: string;
  @PrimaryColumn('uuid') @ForeignKey(() => LookupEntry) typeId!: string;
  @Column('integer') position!: number;
  @Column('text', { nullable: true }) spanish!: string | null;
  @Column('text', { nullable: true }) hint!: string | null;
  @Column('text', { nullable: true }) spanishHint!: string | null;
  @Column('text') belongsTo!: Holder;
  /** Types of household member. None means all. */
  @Column('text', { array: true, default: '{}' }) roles!: string[];
  @Column('integer', { nullable: true }) minAge!: number | null;
  @Column('integer', { nullable: true }) maxAge!: number | null;
  /** A pet whose last word is one of these, or its plural, is left out. */
  @Column('text', { array: true, default: '{}' }) exceptPets!: string[];
  @Column('text') metBy!: Means;
  @Column('uuid', { nullable: true }) designId!: string | null;
  @Column('uuid', { nullable: true }) courseId!: string | null;
  /** Hours or references, and otherwise 1. */
  @Column('integer', { default: 1 }) needed!: number;
  /** How long it lasts, where a check has no expiry of its own. */
  @Column('integer', { nullable: true }) months!: number | null;
  @Column('boolean', { default: false }) staffOnly!: boolean;
  /** What is sent about an adult is kept from the rest of the household. */
  @Column('boolean', { default: false }) personal!: boolean;
  /** Each caregiver signs what is sent. */
  @Column('boolean', { default: false }) signed!: boolean;
  /** It is asked afresh for an application, and not between two. */
  @Column('boolean', { default: false }) anew!: boolean;
}
