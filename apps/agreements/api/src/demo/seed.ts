import { randomUUID } from 'node:crypto';
import type { Caller } from '@hearth/contracts';
import { findHome, hearth, issueProof } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { seedSections } from '@hearth/server/demo';
import { found } from '@hearth/server/http';
import type { Platform } from '@hearth/server/platform';
import { StoredAgreement } from '../agreements/entities';
import { issuablePlacements, issueByHand } from '../agreements/issuing';
import { openAgreement } from '../agreements/read-agreements';
import { sign } from '../agreements/signing';
import { oldAgreementTable } from '../archive/archive';
import { acknowledge } from '../record/completing';

type People = Record<'foster' | 'kinship' | 'field', Caller>;

const old = `
  providerNumber|child|beginDate|endDate|rate
  900101|Jonah Erdős|{-640}|{-400}|38.00
  900102|Jonah Erdős|{-140}|{-100}|38.00`;

/** Takes the agreement of a home's nth child as far as a state. */
async function bringTo(
  tx: Db,
  key: string,
  [caller, staff]: [family: Caller, staff: Caller],
  nth: number,
  status: 'issued' | 'signed' | 'completed',
) {
  const home = found(await findHome(tx, found(caller.providerId)));
  const [family, worker] = [
    { ...hearth, caller, home },
    { ...hearth, caller: staff, home },
  ];
  const placement = found((await issuablePlacements(tx, worker))[nth]);
  if (await tx.existsBy(StoredAgreement, { placementId: placement.id })) return;
  const id = randomUUID();
  await issueByHand(tx, worker, {
    id,
    placementId: placement.id,
    templateId: null,
    startDate: null,
  });
  if (status === 'issued') return;
  await sign(tx, key, family, id, {
    id: randomUUID(),
    memberId: found(caller.memberId),
    textSha256: (await openAgreement(tx, family, id)).agreement.textSha256,
    proof: issueProof(key, caller.id, id, 'password'),
    language: 'en',
    consent: true,
    agree: true,
    comment: null,
  });
  if (status === 'completed')
    await acknowledge(tx, worker, id, { id: randomUUID(), comment: 'Thank you.' });
}

export async function seedDemoAgreements({ db, secretKey }: Platform, people: People) {
  await seedSections(db, [oldAgreementTable], { 'old-agreements': old });
  await db.transaction(async (tx) => {
    await bringTo(tx, secretKey, [people.foster, people.field], 0, 'completed');
    await bringTo(tx, secretKey, [people.kinship, people.field], 0, 'signed');
    await bringTo(tx, secretKey, [people.foster, people.field], 1, 'issued');
  });
}
