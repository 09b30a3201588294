import type { AuditAction } from '@hearth/contracts';
import { Column, CreateDateColumn, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { Db } from '../database/database';
import { plannedOnce } from '../database/preparing-client';

/** Append-only: a trigger refuses every update and delete. */
@Entity({ schema: 'shared', name: 'audit' })
@Index(['providerId', 'at'])
@Index(['actorId', 'at'])
@Index(['childId', 'at'], { where: 'child_id IS NOT NULL' })
@Index(['subjectId'])
@Index(['at', 'id'])
@Index('audit_imports_idx', { synchronize: false })
@Index('audit_backups_idx', ['at'], { where: `action = 'backup.create'` })
@Index('audit_renames_idx', { synchronize: false })
export class AuditEntry {
  @PrimaryGeneratedColumn('identity', { type: 'bigint', generatedIdentity: 'ALWAYS' }) id!: string;
  @CreateDateColumn({ type: 'timestamptz' }) at!: Date;
  @Column('uuid', { nullable: true }) actorId!: string | null;
  @Column('text', { nullable: true }) ip!: string | null;
  @Column('text') action!: AuditAction;
  /** The home that the actor acted on or for. */
  @Column('uuid', { nullable: true }) providerId!: string | null;
  @Column('uuid', { nullable: true }) childId!: string | null;
  @Column('text', { nullable: true }) section!: string | null;
  @Column('uuid', { nullable: true }) subjectId!: string | null;
  @Column('jsonb', { nullable: true }) details!: object | null;
}

export type AuditEvent = Pick<AuditEntry, 'action'> &
  Partial<Pick<AuditEntry, 'providerId' | 'childId' | 'section' | 'subjectId' | 'details'>>;

/** Call it with the transaction that makes the change. */
export async function audit(
  tx: Db,
  actor: { caller: { id: string } | null; ip: string | null },
  events: AuditEvent | AuditEvent[],
) {
  await tx.query(
    plannedOnce(`INSERT INTO shared.audit (actor_id, ip, action, provider_id, child_id, section, subject_id, details)
     SELECT $1, $2, event.* FROM jsonb_to_recordset($3)
       AS event(action text, "providerId" uuid, "childId" uuid, section text, "subjectId" uuid, details jsonb)`),
    [actor.caller?.id ?? null, actor.ip, JSON.stringify([events].flat())],
  );
}
