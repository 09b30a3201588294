import { Column, CreateDateColumn, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { childTable } from '../tables';

const schema = 'children';

@Entity({ schema, name: 'respite_requests' })
@Index(['providerId', 'beginDate'])
@Index(['endDate'])
export class StoredRespiteRequest {
  @PrimaryColumn('uuid') id!: string;
  @Column('integer', { default: 1 }) version!: number;
  @Column('uuid') providerId!: string;
  /** As it was last set. `requestState` also weighs the children's stays. */
  @Column('text', { default: 'asked' }) state!: 'asked' | 'declined' | 'canceled';
  @Column('uuid') askedBy!: string;
  @CreateDateColumn({ type: 'timestamptz' }) askedAt!: Date;
  @Column('date') beginDate!: string;
  @Column('text') beginTime!: string;
  @Column('date') endDate!: string;
  @Column('text') endTime!: string;
  @Column('text', { nullable: true }) note!: string | null;
  @Column('text', { nullable: true }) reason!: string | null;
  /** The stays of which the family was last told, so that it hears of each change once. */
  @Column('text', { array: true, default: '{}' }) told!: string[];
}

@Entity({ schema, name: 'respite_children' })
@Index(['childId'])
@Index(['stayId'])
export class RespiteChild {
  @PrimaryColumn('uuid') @ForeignKey(() => StoredRespiteRequest) requestId!: string;
  @PrimaryColumn('uuid') @ForeignKey(() => childTable.entity) childId!: string;
  /** The respite that was booked for it. It stays here when canceled, since it can be reopened. */
  @Column('uuid', { nullable: true }) stayId!: string | null;
  /** Staff have given that stay another first day and another last day. */
  @Column('boolean', { default: false }) moved!: boolean;
}
