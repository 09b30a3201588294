import type { states } from '@hearth/contracts';
import { Column, CreateDateColumn, Entity, PrimaryColumn } from 'typeorm';

/** Saving a template adds a version. None is ever changed. */
@Entity({ schema: 'agreements', name: 'template_versions' })
export class TemplateVersion {
  @PrimaryColumn('uuid') id!: string;
  @PrimaryColumn('integer') version!: number;
  @Column('text') name!: string;
  @Column('text') text!: string;
  @Column('text', { nullable: true }) spanish!: string | null;
  /** The English has changed since the Spanish was written or confirmed, so it is issued alone. */
  @Column('boolean', { default: false }) spanishOutdated!: boolean;
  @Column('text', { nullable: true }) state!: (typeof states)[number] | null;
  @Column('boolean') retired!: boolean;
  @Column('text') byName!: string;
  @CreateDateColumn({ type: 'timestamptz' }) savedAt!: Date;
}

/** The template that comes with Hearth, and serves where a state has none of its own. */
export const STANDARD_TEMPLATE = '5b0c7a52-6f0e-4d6b-9a55-3e1f4c8d2a01';
