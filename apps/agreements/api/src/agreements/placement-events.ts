// Events may come late and in any order, so each handler goes by how the placement stands now.
import { randomUUID } from 'node:crypto';
import type {
  placementEnded,
  placementRestored,
  placementStarted,
} from '@hearth/children-contract';
import type { DataOf } from '@hearth/contracts';
import { hearth } from '@hearth/server/access';
import { lockFor, type Db } from '@hearth/server/database';
import { In } from 'typeorm';
import { hasLapsed, holds, isRunning, tookPlace } from './conditions';
import { Step, StoredAgreement } from './entities';
import { issue, runningPlacement } from './issuing';
import { resumeReminders } from './reminders';
import { move } from './steps';
import { tellFamily } from './tell';
import { openOf, withdraw } from './withdrawing';

export async function onPlacement(tx: Db, { placementId, by }: DataOf<typeof placementStarted>) {
  await lockFor(tx, placementId);
  const placement = await runningPlacement(tx, placementId);
  if (!placement || (await tx.existsBy(StoredAgreement, { placementId }))) return;
  const asked = { id: randomUUID(), templateId: null, startDate: null };
  await issue(tx, { caller: by, ip: by.ip }, placement, asked);
}

/** One that the family has signed covers the days of the stay, so it goes on, unless there was no stay. */
export async function onPlacementEnd(tx: Db, { placementId }: DataOf<typeof placementEnded>) {
  await lockFor(tx, placementId);
  const open = await openOf(tx, placementId);
  if (open && !(await holds(tx, open, open.status === 'signed' ? tookPlace : isRunning)))
    await withdraw(tx, hearth, open, { comment: 'The placement ended first.' });
}

/** The agreement that the end withdrew comes back as it was, with its signature if it had one. */
export async function onPlacementRestored(
  tx: Db,
  { placementId }: DataOf<typeof placementRestored>,
) {
  await lockFor(tx, placementId);
  const latest = await tx.findOne(StoredAgreement, {
    where: { placementId },
    order: { number: 'DESC' },
  });
  if (!latest || !(await holds(tx, latest, hasLapsed, isRunning))) return;
  const signed = await tx.existsBy(Step, {
    agreementId: latest.id,
    kind: In(['sign', 'file-paper']),
  });
  const comment = 'The end of the placement was taken back.';
  await move(tx, hearth, latest, 'restore', { comment }, signed ? { status: 'signed' } : {});
  if (signed) return;
  await tellFamily(tx, latest, 'issued');
  await resumeReminders(tx, latest.id);
}
