import type { LookupChange, NewLookup } from '@hearth/gateway-contract';
import type { Visit } from '@hearth/server/access';
import { LookupEntry } from '@hearth/server/agency';
import { lockFor, readOne, rowsOf, select, type Db } from '@hearth/server/database';
import { found, Problem, refuse, stale } from '@hearth/server/http';
import { fold } from '@hearth/server/sections';
import { sql } from 'kysely';
import { auditSetting } from './edit-agency';

async function lockedList(tx: Db, list: LookupEntry['list']) {
  await lockFor(tx, 'lookups');
  return tx.find(LookupEntry, { where: { list }, order: { position: 'ASC', retired: 'ASC' } });
}

/** Imports match an entry whatever its case and spacing, so no two may differ by those alone. */
function requireNew(entries: LookupEntry[], field: string, value: string): void {
  if (!fold(value)) throw refuse(field, 'Use letters or digits');
  const twin = entries.find((entry) => fold(entry.value) === fold(value));
  if (twin)
    throw refuse(
      field,
      twin.retired
        ? 'A retired entry reads like this. Restore it instead'
        : 'This is already on the list',
    );
}

export async function addLookup(tx: Db, visit: Visit, { list, value, group = null }: NewLookup) {
  const entries = await lockedList(tx, list);
  requireNew(entries, 'value', value);
  if (!entries.some((entry) => entry.group === group) && entries.length > 0)
    throw refuse('group', 'Choose one of the groups of this list');
  const numbered = entries.some(({ code }) => code !== null);
  const any = rowsOf(LookupEntry);
  const { next } = await readOne(tx, select({ next: sql<number>`max(${any.code}) + 1` }).from(any));
  const code = numbered ? next : null;
  const last = entries.at(-1);
  const end = (last?.position ?? 0) + 1;
  const catchAll = last?.fixed && last.value === 'Other' ? last : undefined;
  if (catchAll) await tx.update(LookupEntry, catchAll.id, { position: end });
  await tx.insert(LookupEntry, { list, value, group, code, position: catchAll?.position ?? end });
  await auditSetting(tx, visit, list, { added: value });
}

export async function changeLookup(
  tx: Db,
  visit: Visit,
  { list, value, wording, retired, move }: LookupChange,
) {
  const entries = await lockedList(tx, list);
  const entry = found(
    entries.find((one) => one.value === value) ??
      entries.find((one) => one.formerly.includes(value)),
  );
  if (entry.value !== value && wording !== undefined && wording !== entry.value) throw stale();
  const rewords = wording !== undefined && wording !== entry.value;
  if (entry.fixed && (rewords || retired))
    throw new Problem(409, 'The portal depends on this entry, so it stays as it is.');

  if (move) {
    const peers = entries.filter(
      (one) => one === entry || (one.group === entry.group && !one.retired),
    );
    const neighbor = peers[peers.indexOf(entry) + (move === 'up' ? -1 : 1)];
    if (neighbor) {
      await tx.update(LookupEntry, neighbor.id, { position: entry.position });
      await tx.update(LookupEntry, entry.id, { position: neighbor.position });
    }
  }
  if (rewords) {
    requireNew(
      entries.filter((one) => one !== entry),
      'wording',
      wording,
    );
    const formerly = [...entry.formerly.filter((one) => one !== wording), entry.value];
    await tx.update(LookupEntry, entry.id, { value: wording, formerly });
  }
  if (retired !== undefined) await tx.update(LookupEntry, entry.id, { retired });
  await auditSetting(tx, visit, list, { value, wording, retired, move });
}
