import { randomUUID } from 'node:crypto';
import { dateIn } from '@hearth/contracts';
import { eventually } from './eventually';
import { DEMO_PASSWORD } from './hearth';

export const agreementsOf = (family) => `/agreements/providers/${family.session.providerId}`;

/** A family's agreement in a state, once there is one, with its `path`. */
export const awaitAgreement = (family, child, state = 'issued') =>
  eventually(async () => {
    const list = `${agreementsOf(family)}/agreements`;
    const { id } = (await family.read(list)).items.find(
      ({ childName, status }) => childName.includes(child) && status === state,
    );
    return { ...(await family.read(`${list}/${id}`)), path: `${list}/${id}` };
  });

/** The body of a signature, for which the family has typed its password. */
export async function signatureOf(family, { id, textSha256 }, password = DEMO_PASSWORD) {
  const { proof } = (await family.post('/account/password-proof', { password, subjectId: id }))
    .body;
  const { memberId } = family.session;
  return { id: randomUUID(), memberId, textSha256, proof, consent: true, agree: true };
}

/** Places a waiting demo child with a family, and returns the placement's path. */
export async function placeWith(portal, family, child) {
  const placements = `/children/children/${await portal.childId(child)}/placements`;
  const id = randomUUID();
  await (
    await portal.as('field')
  ).post(placements, {
    id,
    kind: 'Primary',
    providerId: family.session.providerId,
    beginDate: dateIn('America/Chicago'),
    rate: 3125,
    overrideReason: 'Agreed',
  });
  return `${placements}/${id}`;
}
