import { createHash } from 'node:crypto';
import { agreementReference, type Issue } from '@hearth/agreements-contract';
import { fill, formatCents, formatDay } from '@hearth/contracts';
import type { HomeVisit } from '@hearth/server/access';
import { agencySettings } from '@hearth/server/agency';
import { lockFor, type Db } from '@hearth/server/database';
import { idInUse, Problem, refuse } from '@hearth/server/http';
import { merge } from '../templates/merge';
import { findTemplate, offeredTemplates, usualTemplateId } from '../templates/templates';
import { holds, OUTDATED } from './conditions';
import { StoredAgreement } from './entities';
import { remindLater } from './reminders';
import { addStep, type Party } from './steps';
import { tellFamily } from './tell';
import { openOf, withdraw } from './withdrawing';

interface Placement {
  id: string;
  providerId: string;
  childId: string;
  beginDate: string;
  rate: number | null;
  childName: string;
  birthDate: string;
  clientId: string;
  homeName: string;
  providerNumber: string;
  address: string | null;
  worker: string | null;
  state: string;
  timeZone: string;
  today: string;
}

/** Primary placements in our own homes, each with the child as that home knows them. */
const PLACEMENTS = `
  SELECT stay.id, stay.provider_id AS "providerId", child_id AS "childId", begin_date AS "beginDate", rate,
    child.name AS "childName", birth_date AS "birthDate", (SELECT number FROM children.published_children WHERE id = child_id) AS "clientId",
    home.name AS "homeName", home.number AS "providerNumber", billing_address AS address,
    worker_name AS worker, state, time_zone AS "timeZone", today
  FROM children.published_stays stay
  JOIN children.published_known_children child ON child.id = child_id AND child.provider_id = stay.provider_id
  JOIN provider_records.published_homes home ON home.id = stay.provider_id
  WHERE kind = 'Primary'`;

/** Those that have not ended, or whose agreement has to be replaced all the same. */
const ISSUABLE = `${PLACEMENTS} AND stay.provider_id = $1 AND child.provider_id = $1
  AND (current OR EXISTS (SELECT FROM agreements.agreements a WHERE placement_id = stay.id AND ${OUTDATED}))`;

export const runningPlacement = async (db: Db, id: string) =>
  (
    await db.query<Placement[]>(
      `${PLACEMENTS} AND current AND stay.id = $1
      AND child.id = (SELECT child_id FROM children.published_stays WHERE id = $1)`,
      [id],
    )
  )[0];

export const issuablePlacements = (db: Db, providerId: string) =>
  db.query<Placement[]>(`${ISSUABLE} ORDER BY child.name`, [providerId]);

const MISSING = '(not on record)';

export async function issue(
  tx: Db,
  party: Party & { caller: object },
  placement: Placement,
  { id, templateId, startDate: chosenDate }: Omit<Issue, 'placementId'>,
): Promise<void> {
  const { providerId, childId, childName, homeName, timeZone, rate } = placement;
  const template = await findTemplate(
    tx,
    templateId ?? usualTemplateId(await offeredTemplates(tx), placement.state),
  );
  if (!template || template.retired) throw refuse('templateId', 'Choose a template that is in use');
  const startDate = chosenDate ?? placement.beginDate;
  if (startDate < placement.beginDate)
    throw refuse(
      'startDate',
      fill('The placement began on {{date, day}}', { date: placement.beginDate }),
    );

  const agency = await agencySettings(tx);
  const text = merge(template.text, {
    'child name': childName,
    'child birth date': formatDay(placement.birthDate),
    'client id': placement.clientId,
    'home name': homeName,
    'home address': placement.address ?? MISSING,
    'provider number': placement.providerNumber,
    'placement date': formatDay(placement.beginDate),
    'start date': formatDay(startDate),
    'issue date': formatDay(placement.today),
    'daily rate': rate === null ? MISSING : formatCents(rate),
    'admissions staff': party.caller.name,
    worker: placement.worker ?? MISSING,
    agency: agency.name,
    'agency phone': agency.phone,
  });
  await tx.insert(StoredAgreement, {
    ...{ id, providerId, childId, childName, homeName, timeZone, startDate, rate, text },
    placementId: placement.id,
    placedOn: placement.beginDate,
    admissionsStaff: party.caller.name,
    templateId: template.id,
    templateVersion: template.version,
    textSha256: createHash('sha256').update(text).digest('hex'),
    status: 'issued',
  });
  const agreement = await tx.findOneByOrFail(StoredAgreement, { id });
  await addStep(tx, party, agreement, 'issue');
  await tellFamily(tx, agreement, 'issued');
  await remindLater(tx, id, 1);
}

/** It replaces one that the family has yet to sign, or that is out of date. Sent twice, it issues one. */
export async function issueByHand(tx: Db, visit: HomeVisit, asked: Issue): Promise<void> {
  const { id } = asked;
  const placementId = asked.placementId.toLowerCase();
  await lockFor(tx, placementId);
  const earlier = await tx.findOneBy(StoredAgreement, { id });
  if (earlier?.placementId === placementId && earlier.providerId === visit.home.id) return;
  const placement = (await issuablePlacements(tx, visit.home.id)).find(
    (one) => one.id === placementId,
  );
  if (!placement) throw refuse('placementId', 'Choose a child who is placed in this home now');
  if (earlier) throw idInUse();

  const open = await openOf(tx, placementId);
  if (open?.status === 'signed' && !(await holds(tx, open, OUTDATED))) {
    throw new Problem(
      409,
      fill('The family has signed {{reference}}. Acknowledge or withdraw it first.', {
        reference: agreementReference(open.number),
      }),
    );
  }
  if (open) await withdraw(tx, visit, open, { comment: 'Replaced by a new agreement.' });
  await issue(tx, visit, placement, asked);
}
