import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The team that a staff user was in until the day before `endDate`. A trigger writes it. */
@Entity({ schema: 'gateway', name: 'earlier_teams' })
export class EarlierTeam {
  @PrimaryColumn('uuid') userId!: string;
  @PrimaryColumn('date') endDate!: string;
  @Column('uuid', { nullable: true }) teamId!: string | null;
}
