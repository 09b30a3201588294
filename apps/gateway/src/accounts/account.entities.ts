import type { Language, Role } from '@hearth/contracts';
import {
  Check,
  Column,
  CreateDateColumn,
  Entity,
  ForeignKey,
  Index,
  PrimaryColumn,
  Unique,
} from 'typeorm';

@Entity({ schema: 'gateway', name: 'users' })
@Unique(['username'])
@Index(['email'])
@Unique(['memberId'])
@Unique(['ssoIssuer', 'ssoSubject'])
@Check('users_lower_case_check', `username = lower(username) AND email = lower(email)`)
@Check(
  'users_family_check',
  `CASE WHEN member_id IS NULL THEN NOT 'FosterHome' = ANY(roles) ELSE roles = '{FosterHome}' END`,
)
@Check(
  'users_auditor_check',
  `CASE WHEN audit_until IS NULL THEN NOT 'Auditor' = ANY(roles) ELSE roles = '{Auditor}' END`,
)
@Index(['supervisorId'], { where: 'supervisor_id IS NOT NULL' })
@Index('users_search_idx', { synchronize: false })
@Index('users_staff_idx', { synchronize: false })
export class User {
  @PrimaryColumn('uuid') id!: string;
  @Column('integer', { default: 1 }) version!: number;
  @Column('text') username!: string;
  /** Only logins of one home share one. */
  @Column('text', { nullable: true }) email!: string | null;
  @Column('text') name!: string;
  @Column('text', { array: true }) roles!: Role[];
  /** The household member whose login this is. Null for staff. */
  @Column('uuid', { nullable: true }) memberId!: string | null;
  @Column('boolean', { default: false }) locked!: boolean;

  /** When staff last let this person in. If their member or home is reopened later, the login has lapsed. */
  @Column('timestamptz', { default: () => 'now()' }) grantedAt!: Date;
  /** Null until an invitation has been accepted, which single sign-on does without. */
  @Column('text', { nullable: true }) passwordHash!: string | null;
  @Column('boolean', { default: false }) mustChangePassword!: boolean;
  /** When staff last issued a temporary password, also once it has been changed. */
  @Column('timestamptz', { nullable: true }) temporaryPasswordAt!: Date | null;
  @Column('text', { nullable: true }) securityQuestion!: string | null;
  @Column('text', { nullable: true }) securityAnswerHash!: string | null;

  @Column('boolean', { default: false }) twoStep!: boolean;
  /** Sealed. It is there while two-step sign-in is being set up, too. */
  @Column('text', { nullable: true }) twoStepSecret!: string | null;
  /** The 30-second step of the last code used, so that no code works twice. */
  @Column('integer', { default: 0 }) twoStepCounter!: number;
  @Column('text', { array: true, default: '{}' }) recoveryCodeHashes!: string[];

  /** The work account that signs this staff user in, and the address by which it was matched. */
  @Column('text', { nullable: true }) ssoIssuer!: string | null;
  @Column('text', { nullable: true }) ssoSubject!: string | null;
  @Column('text', { nullable: true }) ssoEmail!: string | null;
  /** When `reset-admin` was last run for them. */
  @Column('timestamptz', { nullable: true }) rescuedAt!: Date | null;

  /** Null until they have chosen one. */
  @Column('text', { nullable: true }) language!: Language | null;
  @Column('text', { array: true, default: '{}' }) unwantedMail!: string[];
  @Column('text', { array: true, default: '{}' }) unwantedPush!: string[];
  @Column('text', { array: true, default: '{}' }) unwantedTexts!: string[];
  /** Both null for someone who has no quiet hours. */
  @Column('time', { nullable: true, default: '21:00:00' }) quietFrom!: string | null;
  @Column('time', { nullable: true, default: '08:00:00' }) quietUntil!: string | null;
  /** They have said how they want to hear from the agency, so they are not asked again. */
  @Column('boolean', { default: false }) choseChannels!: boolean;

  /** Whose team a staff user is on. */
  @Column('uuid', { nullable: true }) @ForeignKey(() => User) supervisorId!: string | null;
  /** What an auditor reads, and the last day on which they can. */
  @Column('uuid', { array: true, default: '{}' }) auditedHomeIds!: string[];
  @Column('date', { nullable: true }) auditUntil!: string | null;
  @Column('timestamptz', { nullable: true }) lastSignInAt!: Date | null;
  @Column('timestamptz', { nullable: true }) previousSignInAt!: Date | null;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}

export type LinkPurpose = 'setup' | 'invitation' | 'reset' | 'email';

/** A link that works once. */
@Entity({ schema: 'gateway', name: 'links' })
@Index(['userId'])
export class Link {
  @PrimaryColumn('text') tokenHash!: string;
  @Column('text') purpose!: LinkPurpose;
  /** Null in the link that creates the first Admin. */
  @Column('uuid', { nullable: true }) @ForeignKey(() => User) userId!: string | null;
  /** The new address that an `email` link confirms. */
  @Column('text', { nullable: true }) email!: string | null;
  @Column('timestamptz') expiresAt!: Date;
  /** The outbox entry that carries it. */
  @Column('uuid', { nullable: true }) mailId!: string | null;
  /** Once it is used, a hash of the call that used it. */
  @Column('text', { nullable: true }) usedWith!: string | null;
}
