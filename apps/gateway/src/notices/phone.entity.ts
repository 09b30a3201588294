import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { User } from '../accounts/account.entities';

/** Where someone gets text messages. Numbers are in E.164 form, and two caregivers may share one. */
@Entity({ schema: 'gateway', name: 'phones' })
@Index(['number'])
export class Phone {
  @PrimaryColumn('uuid') @ForeignKey(() => User) userId!: string;
  /** Set only by the code that was sent to it. */
  @Column('text', { nullable: true }) number!: string | null;
  /** It has answered STOP. */
  @Column('boolean', { default: false }) stopped!: boolean;
  /** The one that waits for its code. */
  @Column('text', { nullable: true }) newNumber!: string | null;
  @Column('text', { nullable: true }) sealedCode!: string | null;
  @Column('timestamptz', { nullable: true }) codeExpiresAt!: Date | null;
}
