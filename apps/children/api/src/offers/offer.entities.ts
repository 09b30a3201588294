import type { OfferAnswer, StayKind } from '@hearth/children-contract';
import { Column, CreateDateColumn, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { StoredRespiteRequest } from '../respite/respite.entities';
import { childTable } from '../tables';

const schema = 'children';

@Entity({ schema, name: 'offers' })
@Index(['sentAt'])
@Index(['deadline'], { where: `state = 'open'` })
@Index(['requestId'])
export class StoredOffer {
  @PrimaryColumn('uuid') id!: string;
  @Column('integer', { default: 1 }) version!: number;
  @Column('text') kind!: StayKind;
  /** As it was last set. `stateOf` also weighs the clock and the children's stays. */
  @Column('text', { default: 'open' }) state!: 'open' | 'confirmed' | 'withdrawn' | 'overtaken';
  @Column('uuid') senderId!: string;
  @CreateDateColumn({ type: 'timestamptz' }) sentAt!: Date;
  @Column('timestamptz') deadline!: Date;
  @Column('date') beginDate!: string;
  @Column('text', { nullable: true }) beginTime!: string | null;
  @Column('date', { nullable: true }) endDate!: string | null;
  @Column('text', { nullable: true }) endTime!: string | null;
  @Column('text', { nullable: true }) length!: string | null;
  @Column('text', { nullable: true }) school!: string | null;
  @Column('text', { nullable: true }) note!: string | null;
  @Column('uuid', { nullable: true }) @ForeignKey(() => StoredRespiteRequest) requestId!:
    string | null;
  @Column('uuid', { nullable: true }) confirmedBy!: string | null;
  @Column('uuid', { nullable: true }) chosenId!: string | null;
}

/** A child as the offer describes them. Families read this, and never the record. */
@Entity({ schema, name: 'offered_children' })
@Index(['childId'])
export class OfferedChild {
  @PrimaryColumn('uuid') @ForeignKey(() => StoredOffer) offerId!: string;
  @PrimaryColumn('uuid') @ForeignKey(() => childTable.entity) childId!: string;
  @Column('integer') position!: number;
  @Column('integer') age!: number;
  @Column('text', { nullable: true }) gender!: string | null;
  @Column('text', { nullable: true }) strengths!: string | null;
  @Column('text', { nullable: true }) needs!: string | null;
  @Column('integer', { nullable: true }) rate!: number | null;
  /** The child's placement when the offer opened. Any other one overtakes it. */
  @Column('uuid', { nullable: true }) replaces!: string | null;
  /** The stay that confirming it made. */
  @Column('uuid', { nullable: true }) stayId!: string | null;
}

@Entity({ schema, name: 'asked_homes' })
@Index(['providerId'])
export class AskedHome {
  @PrimaryColumn('uuid') @ForeignKey(() => StoredOffer) offerId!: string;
  @PrimaryColumn('uuid') providerId!: string;
  @Column('boolean', { default: false }) seen!: boolean;
  /** The latest that it gave. */
  @Column('text', { nullable: true }) answer!: OfferAnswer | null;
}

/** A family's answer, or a worker's call, which may have got none. */
@Entity({ schema, name: 'offer_replies' })
@Index(['offerId', 'providerId'])
export class OfferReply {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => StoredOffer) offerId!: string;
  @Column('uuid') providerId!: string;
  @Column('text', { nullable: true }) answer!: OfferAnswer | null;
  @Column('text', { nullable: true }) reason!: string | null;
  @Column('text', { nullable: true }) note!: string | null;
  @Column('uuid') byId!: string;
  @Column('boolean') byPhone!: boolean;
  @Column('timestamptz') at!: Date;
}
