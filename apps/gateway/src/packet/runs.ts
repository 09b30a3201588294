// How a person's packet is getting on. It is in the database, since any gateway may be asked.
import { randomUUID } from 'node:crypto';
import type { PacketRun } from '@hearth/gateway-contract';
import {
  ago,
  compare,
  is,
  pick,
  readFirst,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { Column, Entity, ForeignKey, PrimaryColumn, UpdateDateColumn } from 'typeorm';
import { User } from '../accounts/account.entities';

const PULSE_MS = 1000;
/** A run that has been silent this long was in a process that has died. */
const SILENT_SECONDS = 30;

@Entity({ schema: 'gateway', name: 'packet_runs' })
export class StoredRun {
  @PrimaryColumn('uuid') @ForeignKey(() => User, { onDelete: 'CASCADE' }) userId!: string;
  @Column('uuid') id!: string;
  @Column('text') state!: PacketRun['state'];
  @Column('integer') homes!: number;
  @Column('real') homesDone!: number;
  @Column('integer') files!: number;
  @Column('integer') lost!: number;
  @UpdateDateColumn({ type: 'timestamptz' }) seenAt!: Date;
}

export type Progress = Pick<StoredRun, 'homesDone' | 'files' | 'lost'>;

/** Takes the place of the person's last one, which stops if it still runs. */
export async function startRun(db: Db, userId: string, homes: number) {
  const id = randomUUID();
  const progress: Progress = { homesDone: 0, files: 0, lost: 0 };
  await db.upsert(StoredRun, { userId, id, state: 'running', homes, ...progress }, ['userId']);
  const stopped = new AbortController();
  async function note(state: PacketRun['state']) {
    const own = { userId, id, state: 'running' } as const;
    const { affected } = await db.update(StoredRun, own, { ...progress, state });
    if (!affected && state === 'running')
      stopped.abort(new Problem(409, 'The download was canceled.'));
  }
  const pulse = setInterval(() => void note('running').catch(() => undefined), PULSE_MS);
  return {
    progress,
    stopped: stopped.signal,
    end(state: PacketRun['state']) {
      clearInterval(pulse);
      return note(state);
    },
  };
}

export async function readRun(db: Db, userId: string): Promise<PacketRun | null> {
  const stored = rowsOf(StoredRun);
  const run = await readFirst(
    db,
    select({
      ...pick(stored, 'id', 'state', 'homes', 'homesDone', 'files', 'lost'),
      silent: compare(stored.seenAt, '<', ago(`${SILENT_SECONDS} seconds`)),
    })
      .from(stored)
      .where(is(stored.userId, userId)),
  );
  if (!run) return null;
  return { ...run, state: run.state === 'running' && run.silent ? 'failed' : run.state };
}

export async function cancelRun(db: Db, userId: string) {
  const { affected } = await db.update(
    StoredRun,
    { userId, state: 'running' },
    { state: 'canceled' },
  );
  return Boolean(affected);
}
