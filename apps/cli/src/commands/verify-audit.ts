import {
  checkChain,
  checkHead,
  entriesAfter,
  headText,
  parseHead,
  readHead,
  type Finding,
} from '@hearth/server/audit';
import { readValue } from '@hearth/server/database';
import { PlainError } from '@hearth/server/platform';
import { readManifest } from '../backup/restore';
import { noPortal, privateDatabaseIn } from '../data-dir/data-dir';
import type { Invocation } from '../platform/invocation';
import { openPlatform } from '../platform/open-platform';

const NAMED_FAULTS = 1000;

export interface KeptHeads {
  head?: string[];
  backup?: string[];
}

const headVerdicts = {
  same: 'is in the chain.',
  missing: 'is not in the chain. The trail was cut off there, or restored from an earlier backup.',
  different:
    'differs from the chain. The trail up to there was rewritten, or restored from an earlier backup.',
};

function headIn(text: string, source: string) {
  const head = parseHead(text);
  if (head) return { ...head, source };
  throw new PlainError(
    `"${text}" is not a head. Give all of it: a number, a colon, and 64 letters and digits.`,
  );
}

async function keptHeads({ head = [], backup = [] }: KeptHeads, invocation: Invocation) {
  const heads = head.map((text) => headIn(text, 'The given head'));
  for (const path of backup) {
    const { auditHead } = await readManifest(path, invocation);
    if (!auditHead) throw new PlainError(`${path} has no head: it is older than the chain.`);
    heads.push(headIn(auditHead, `The head in ${path}`));
  }
  return heads;
}

async function printFaults(findings: AsyncIterable<Finding>, { print }: Invocation) {
  const counts = { sound: 0, faults: 0 };
  for await (const { entryId, state } of findings) {
    if (state === 'sound') counts.sound++;
    else if (++counts.faults <= NAMED_FAULTS) print.log(`Entry ${entryId} was ${state}.`);
  }
  if (counts.faults > NAMED_FAULTS) print.log(`And ${counts.faults - NAMED_FAULTS} more.`);
  return counts;
}

/** It only reads: to chain what it finds unchained would vouch for it. */
export async function verifyAudit(kept: KeptHeads, invocation: Invocation): Promise<void> {
  const { settings, print } = invocation;
  // With the wrong settings it would make an empty portal, and find that sound.
  if (!settings.databaseUrl && !privateDatabaseIn(settings.dataDir))
    throw noPortal(settings.dataDir);
  const heads = await keptHeads(kept, invocation);
  const db = (await openPlatform(invocation)).platform.db.manager;

  // The kept heads first, so that the chain is then checked at least as far as they reach.
  let lostHeads = 0;
  for (const one of heads) {
    const verdict = await checkHead(db, one);
    print.log(`${one.source}, at entry ${one.entryId}, ${headVerdicts[verdict]}`);
    if (verdict !== 'same') lostHeads++;
  }
  const head = await readHead(db);
  const { sound, faults } = await printFaults(checkChain(db, head), invocation);
  if (faults + lostHeads > 0) throw new PlainError('The audit trail is not as it was written.');
  if (!head) throw new PlainError('Nothing is chained, so nothing was checked. Start the worker.');

  print.log(`The chain is sound: ${sound} entries.`);
  print.log(`Head: ${headText(head)}`);
  const waiting = await readValue(db, entriesAfter(head.entryId));
  if (waiting > 0)
    print.log(`Entries that the worker has yet to chain, and so were not checked: ${waiting}`);
  if (heads.length === 0)
    print.log('To find a cut-off end or a chain that was made anew too, add --head or --backup.');
}
