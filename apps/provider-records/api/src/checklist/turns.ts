import { isMet, type ChecklistItem, type Submission } from '@hearth/provider-records-contract';
import type { Item } from './items';

type Pending = Pick<Submission, 'kind' | 'status' | 'unsigned' | 'owed'>;

/** Who has to act on an item next. */
export function whoseTurn(
  item: Pick<Item, 'state' | 'metBy' | 'staffOnly' | 'needed' | 'have'>,
  submissions: Pending[],
): ChecklistItem['waitingOn'] {
  const sent = submissions.filter(({ status }) => status === 'sent');
  const asked = submissions.filter(
    ({ status, kind }) => status === 'asked' && kind === 'reference',
  );
  const isFamilys = !item.staffOnly && item.metBy !== 'staff' && item.state !== 'failed';

  if (sent.some(({ kind }) => kind === 'waiver')) return 'supervisor';
  if (item.metBy === 'reference' && isFamilys && !isMet(item))
    if (item.have + sent.length + asked.length < item.needed) return 'family';
  const isOwed = submissions.some(({ owed, kind }) => owed && kind !== 'reference');
  if (isOwed && isFamilys && item.state !== 'met') return 'family';
  if (sent.some(({ unsigned }) => unsigned.length === 0)) return 'staff';
  if (sent.length > 0) return 'signature';
  if (item.state === 'met') return null;
  if (asked.length > 0) return 'reference';
  return isFamilys ? 'family' : 'staff';
}
