// Whoever sets a login's address, or knows its password, can log in with it and read all that it reaches.
import { phrased } from '@hearth/contracts';
import { reachNotices } from '@hearth/gateway-contract';
import { homePaths } from '@hearth/provider-records-contract';
import { findHome, reachesCase, type Reach, type Visit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { found, Problem } from '@hearth/server/http';
import { notify } from '@hearth/server/notices';
import { And, ArrayContains, Not } from 'typeorm';
import { Seal } from '../reach/entities';
import { sealReference } from '../reach/seals';

/** A worker may for their own homes, and nobody may where a child is sealed from them. */
export const mayHandOut = (reach: Reach, providerId: string) =>
  !reach.sealed.hosts.includes(providerId) && (!reach.worker || reachesCase(reach, providerId));

/** Refuses whoever may not. IT staff may, and reach no child, so the home's worker is told when they do. */
export async function handOut(tx: Db, { caller, reach }: Visit, providerId: string): Promise<void> {
  if (!mayHandOut(reach, providerId))
    throw new Problem(
      403,
      reachesCase(reach, providerId)
        ? 'You cannot do this for this home. Ask an Admin.'
        : 'You cannot do this for this home. Ask its worker, or an Admin.',
    );
  if (reachesCase(reach, providerId)) return;
  const worker = found(await findHome(tx, providerId));
  await notify(
    tx,
    { worker, childIds: [] },
    {
      kind: reachNotices,
      title: { text: 'A login of one of your homes was set up or changed' },
      text: {
        text: '{{name}} made a login, changed its address or issued a temporary password. If the family did not ask for it, tell an Admin.',
        values: { name: caller.name },
      },
      link: `${homePaths.manageLogins}?provider=${providerId}`,
    },
  );
}

/** Any Admin can add themselves to a seal, but then all whom it names are told. */
export async function requireSameSeals(tx: Db, { caller }: Visit, staffId: string): Promise<void> {
  const seal = await tx.findOne(Seal, {
    where: { staffIds: And(ArrayContains([staffId]), Not(ArrayContains([caller.id]))) },
    order: { number: 'ASC' },
  });
  if (seal)
    throw new Problem(
      403,
      phrased(
        'Sealed case {{reference}} names this person, and not you. Ask an Admin whom it names, or change the seal first.',
        { reference: sealReference(seal.number) },
      ),
    );
}
