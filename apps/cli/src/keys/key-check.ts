import type { Schema } from '@hearth/server/database';
import { Check, Column, Entity, PrimaryColumn } from 'typeorm';
import { KeyCheckTable } from '../migrations/key-check-table';

/** Words sealed with the secret key, by which a start knows that it has the right one. There is one row. */
@Entity({ schema: 'shared', name: 'key_check' })
@Check('key_check_id_check', 'id')
export class KeyCheck {
  @PrimaryColumn('boolean') id!: boolean;
  @Column('text') sealed!: string;
}

export const keySchema: Schema = { entities: [KeyCheck], migrations: [KeyCheckTable] };
