import type { ApplicationState, Purpose, Terms } from '@hearth/provider-records-contract';
import { Column, CreateDateColumn, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';

/** A home's way to a license: its first, a renewal, or a kinship approval. */
@Entity({ schema: 'provider_records', name: 'applications' })
@Index(['providerId', 'openedAt'])
@Index('applications_under_way_key', ['providerId'], {
  unique: true,
  where: `status IN ('open', 'recommended', 'on-hold')`,
})
export class StoredApplication {
  @PrimaryColumn('uuid') id!: string;
  @Column('integer', { default: 1 }) version!: number;
  @Column('uuid') @ForeignKey('provider_records.providers') providerId!: string;
  /** The lead that it came from. */
  @Column('uuid', { nullable: true, unique: true }) leadId!: string | null;
  @Column('text') purpose!: Purpose;
  @Column('text') status!: ApplicationState;
  @CreateDateColumn({ type: 'timestamptz' }) openedAt!: Date;
  /** When it came to its status. */
  @CreateDateColumn({ type: 'timestamptz' }) movedAt!: Date;
  /** Of a renewal: the last day of the license, and the day after which whatever is asked anew counts. */
  @Column('date', { nullable: true }) dueDate!: string | null;
  @Column('date', { nullable: true }) since!: string | null;
  /** The license that its approval wrote. */
  @Column('uuid', { nullable: true }) licenseId!: string | null;
}

/** Each status that an application has had. A trigger refuses any change. */
@Entity({ schema: 'provider_records', name: 'application_steps' })
@Index(['applicationId', 'number'], { unique: true })
export class ApplicationStep {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => StoredApplication) applicationId!: string;
  /** The version that it gave the application. */
  @Column('integer') number!: number;
  @Column('text') status!: ApplicationState;
  @CreateDateColumn({ type: 'timestamptz' }) at!: Date;
  /** Null for the portal itself. */
  @Column('uuid', { nullable: true }) actorId!: string | null;
  @Column('text', { nullable: true }) reason!: string | null;
  @Column('text', { nullable: true }) message!: string | null;
  @Column('jsonb', { nullable: true }) terms!: Terms | null;
  /** Of an approval: the file as it stood, whatever templates and checks change later. */
  @Column('uuid', { nullable: true }) pdfId!: string | null;
}
