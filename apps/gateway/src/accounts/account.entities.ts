import type { Role } from '@hearth/contracts';
import { Check, Column, CreateDateColumn, Entity, PrimaryColumn, Unique } from 'typeorm';

@Entity({ schema: 'gateway', name: 'users' })
@Unique(['username'])
@Unique(['email'])
@Unique(['memberId'])
@Check('users_lower_case_check', `username = lower(username) AND email = lower(email)`)
@Check(
  'users_family_check',
  `CASE WHEN member_id IS NULL THEN NOT 'FosterHome' = ANY(roles) ELSE roles = '{FosterHome}' END`,
)
export class User {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') username!: string;
  @Column('text', { nullable: true }) email!: string | null;
  @Column('text') name!: string;
  @Column('text') passwordHash!: string;
  @Column('text', { array: true }) roles!: Role[];
  /** The household member whose login this is. Null for staff. */
  @Column('uuid', { nullable: true }) memberId!: string | null;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}

@Entity({ schema: 'gateway', name: 'setup_links' })
export class SetupLink {
  @PrimaryColumn('text') tokenHash!: string;
  @Column('timestamptz') expiresAt!: Date;
}
