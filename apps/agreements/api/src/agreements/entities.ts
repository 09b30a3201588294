import type { AgreementStatus, StepKind } from '@hearth/agreements-contract';
import type { Language } from '@hearth/contracts';
import { numbered } from '@hearth/server/database';
import { StoredFile } from '@hearth/server/files';
import {
  Column,
  CreateDateColumn,
  Entity,
  ForeignKey,
  Index,
  PrimaryColumn,
  Unique,
} from 'typeorm';
import { TemplateVersion } from '../templates/template.entity';

/** A trigger keeps what was issued, and a seal once it is there, from ever changing. */
@Entity({ schema: 'agreements', name: 'agreements' })
@ForeignKey(() => TemplateVersion, ['templateId', 'templateVersion'], ['id', 'version'])
@Index(['providerId'])
@Index(['number'])
@Index(['placementId', 'number'])
@Index('agreements_one_open_idx', ['placementId'], {
  unique: true,
  where: "status IN ('issued', 'signed')",
})
@Index(['status'], { where: "status <> 'completed'" })
@Unique(['sealedSha256'])
export class StoredAgreement {
  @PrimaryColumn('uuid') id!: string;
  @Column(numbered) number!: number;
  @Column('uuid') providerId!: string;
  @Column('uuid') childId!: string;
  @Column('uuid') placementId!: string;
  @Column('text') homeName!: string;
  @Column('text') childName!: string;
  @Column('text') admissionsStaff!: string;
  @Column('text') timeZone!: string;
  @Column('date') startDate!: string;
  /** The placement's begin date as its text has it, where that is known. */
  @Column('date', { nullable: true }) placedOn!: string | null;
  /** In cents a day. */
  @Column('integer', { nullable: true }) rate!: number | null;
  @Column('uuid') templateId!: string;
  @Column('integer') templateVersion!: number;
  @Column('text') text!: string;
  @Column('text') textSha256!: string;
  @Column('text', { nullable: true }) spanish!: string | null;

  @Column('text') status!: AgreementStatus;
  @Column('timestamptz', { default: () => 'now()' }) movedAt!: Date;
  @Column('boolean', { default: false }) wantsPaper!: boolean;
  @Column('uuid', { nullable: true }) @ForeignKey(() => StoredFile) paperId!: string | null;
  @Column('text', { nullable: true }) paperSha256!: string | null;
  @Column('uuid', { nullable: true }) @ForeignKey(() => StoredFile) sealedId!: string | null;
  @Column('text', { nullable: true }) sealedSha256!: string | null;
}

/** What the certificate page tells. Append-only, like the audit trail. */
@Entity({ schema: 'agreements', name: 'steps' })
@Index(['agreementId'])
@Index('steps_one_view_idx', ['agreementId', 'byId'], { unique: true, where: "kind = 'view'" })
export class Step {
  @PrimaryColumn('uuid') id!: string;
  @Column(numbered) number!: number;
  @Column('uuid') @ForeignKey(() => StoredAgreement) agreementId!: string;
  @Column('text') kind!: StepKind;
  /** Null for what Hearth did by itself. */
  @Column('uuid', { nullable: true }) byId!: string | null;
  @Column('text') byName!: string;
  @Column('text', { nullable: true }) ip!: string | null;
  /** How Hearth knew who it was, in words, as of that moment. */
  @Column('text') identified!: string;
  /** Who put their name to it, on screen or on paper, and on which of the home's days. */
  @Column('text', { nullable: true }) signerName!: string | null;
  @Column('date', { nullable: true }) signedOn!: string | null;
  /** In which a signer was shown what they ticked. */
  @Column('text', { nullable: true }) language!: Language | null;
  @Column('text', { nullable: true }) comment!: string | null;
  @CreateDateColumn({ type: 'timestamptz' }) at!: Date;
}
