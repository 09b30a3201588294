// What may be done to a visit or a note, and what that makes of it.
import { can, wordsOfName, type Caller } from '@hearth/contracts';
import { APPROVE_VISITS, RECORD_VISITS, type VisitAction } from '@hearth/forms-contract';
import { subHours } from 'date-fns/subHours';
import type { StoredVisit, VisitStep } from './entities';

const HOURS_TO_REOPEN = 12;

type Standing = Pick<StoredVisit, 'status' | 'shared' | 'voidReason' | 'writerIds' | 'worker'>;

const isDecision = ({ step }: Pick<VisitStep, 'step'>) =>
  ['submit', 'approve', 'return', 'reopen', 'withdraw'].includes(step);

/** An imported one knows its writer only by name. */
export const isOwnWork = (
  caller: Pick<Caller, 'id' | 'name'>,
  { writerIds, worker }: Pick<Standing, 'writerIds' | 'worker'>,
) =>
  writerIds.includes(caller.id) ||
  (Boolean(worker) &&
    wordsOfName(worker ?? '')
      .toSorted()
      .join() === wordsOfName(caller.name).toSorted().join());

/** `steps` come the oldest first. `alone` says that nobody else can approve it. */
export function actionsOpenTo(
  caller: Pick<Caller, 'id' | 'name' | 'roles' | 'permissions'>,
  { status, shared, voidReason, writerIds, worker }: Standing,
  steps: Pick<VisitStep, 'step' | 'byId' | 'at'>[],
  alone: boolean,
  now = new Date(),
): VisitAction[] {
  if (!can(caller, RECORD_VISITS)) return [];
  const [wrote, approves] = [writerIds.includes(caller.id), can(caller, APPROVE_VISITS)];
  const strikes = approves || (wrote && status !== 'approved');
  const struckIt = steps.findLast(({ step }) => step === 'strike')?.byId === caller.id;
  if (voidReason) return approves || struckIt ? ['restore'] : [];

  const decides = approves && !isOwnWork(caller, { writerIds, worker }) && status === 'waiting';
  const last = steps.findLast(isDecision);
  const open: Record<Exclude<VisitAction, 'restore'>, boolean> = {
    approve: decides || alone,
    return: decides,
    reopen:
      approves &&
      (last?.step === 'approve' || last?.step === 'return') &&
      last.byId === caller.id &&
      last.at > subHours(now, HOURS_TO_REOPEN),
    withdraw: wrote && status === 'waiting',
    share: !shared && (status === null || status === 'approved'),
    unshare: shared,
    strike: strikes,
  };
  return (Object.keys(open) as (keyof typeof open)[]).filter((action) => open[action]);
}

export function changesBy(action: VisitAction, name: string, note: string | null) {
  const movedAt = new Date();
  const changes: Record<VisitAction, Partial<StoredVisit>> = {
    approve: { status: 'approved', approvedBy: name, movedAt },
    return: { status: 'returned', movedAt },
    reopen: { status: 'waiting', approvedBy: null, shared: false, movedAt },
    withdraw: { status: 'returned', movedAt },
    strike: { voidReason: note, shared: false },
    restore: { voidReason: null },
    share: { shared: true },
    unshare: { shared: false },
  };
  return changes[action];
}
