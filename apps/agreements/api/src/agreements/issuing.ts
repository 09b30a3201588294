import { createHash } from 'node:crypto';
import { agreementReference, type Issue } from '@hearth/agreements-contract';
import {
  publishedChildren,
  publishedKnownChildren,
  publishedStays,
} from '@hearth/children-contract';
import { formatCents, formatDay, phrased, type Language } from '@hearth/contracts';
import { publishedHomes } from '@hearth/provider-records-contract';
import { caseInReach, requireCase, type HomeVisit } from '@hearth/server/access';
import { agencySettings } from '@hearth/server/agency';
import {
  and,
  exists,
  is,
  joinedOn,
  lockFor,
  lookUp,
  or,
  pick,
  readAll,
  readFirst,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { idInUse, Problem, refuse } from '@hearth/server/http';
import { translatorOf } from '@hearth/server/platform';
import { merge } from '../templates/merge';
import { findTemplate, offeredTemplates, usualTemplateId } from '../templates/templates';
import type { Party } from '../record/identity';
import { holds, isOutdated } from './conditions';
import { StoredAgreement } from './entities';
import { remindLater } from './reminders';
import { addStep } from './steps';
import { tellFamily } from './tell';
import { openOf, withdraw } from './withdrawing';

/** Primary placements in our own homes, each with the child as that home knows them. */
function placements() {
  const [stay, child, home] = [
    rowsOf(publishedStays),
    rowsOf(publishedKnownChildren),
    rowsOf(publishedHomes),
  ];
  const rows = select({
    ...pick(stay, 'id', 'childId', 'beginDate', 'rate'),
    ...pick(home, 'state', 'timeZone', 'today'),
    providerId: home.id,
    childName: child.name,
    birthDate: child.birthDate.$notNull(),
    clientId: lookUp(publishedChildren, 'number', stay.childId).$notNull(),
    homeName: home.name,
    providerNumber: home.number,
    address: home.billingAddress,
    worker: home.workerName,
  })
    .from(stay)
    .innerJoin(child, joinedOn(is(child.id, stay.childId), is(child.providerId, stay.providerId)))
    .innerJoin(home, joinedOn(is(home.id, stay.providerId)))
    .where(is(stay.kind, 'Primary'));
  return { stay, child, rows };
}

type Placement = NonNullable<Awaited<ReturnType<typeof runningPlacement>>>;

export function runningPlacement(db: Db, id: string) {
  const { stay, child, rows } = placements();
  // The child is named twice, so that the view of what homes know is read for this one alone.
  return readFirst(
    db,
    rows.where(
      and(stay.current, is(stay.id, id), is(child.id, lookUp(publishedStays, 'childId', id))),
    ),
  );
}

/** Those that have not ended, or whose agreement has to be replaced all the same. */
export function issuablePlacements(db: Db, { reach, home: { id: providerId } }: HomeVisit) {
  const [{ stay, child, rows }, agreement] = [placements(), rowsOf(StoredAgreement)];
  const toReplace = exists(
    select()
      .from(agreement)
      .where(and(is(agreement.placementId, stay.id), isOutdated(agreement))),
  );
  return readAll(
    db,
    rows
      .where(
        and(
          is(stay.providerId, providerId),
          is(child.providerId, providerId),
          or(stay.current, toReplace),
          caseInReach(reach, stay),
        ),
      )
      .orderBy(child.name),
  );
}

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
      phrased('The placement began on {{date, day}}', { date: placement.beginDate }),
    );

  const agency = await agencySettings(tx);
  const merged = (text: string, language: Language) => {
    const t = translatorOf(language);
    const missing = t('(not on record)');
    return merge(
      text,
      {
        'child name': childName,
        'child birth date': formatDay(placement.birthDate, language),
        'client id': placement.clientId,
        'home name': homeName,
        'home address': placement.address ?? missing,
        'provider number': placement.providerNumber,
        'placement date': formatDay(placement.beginDate, language),
        'start date': formatDay(startDate, language),
        'issue date': formatDay(placement.today, language),
        'daily rate': rate === null ? missing : formatCents(rate),
        'admissions staff': party.caller.name,
        worker: placement.worker ?? missing,
        agency: agency.name,
        'agency phone': agency.phone,
        'emergency phone': agency.emergencyPhone,
      },
      language,
    );
  };
  const text = merged(template.text, 'en');
  const spanish =
    template.spanish && !template.spanishOutdated ? merged(template.spanish, 'es') : null;
  await tx.insert(StoredAgreement, {
    ...{ id, providerId, childId, childName, homeName, timeZone, startDate, rate, text },
    spanish,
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
  const placement = (await issuablePlacements(tx, visit)).find((one) => one.id === placementId);
  if (!placement) requireCase(visit);
  if (!placement) throw refuse('placementId', 'Choose a child who is placed in this home now');
  if (earlier) throw idInUse();

  const open = await openOf(tx, placementId);
  if (open?.status === 'signed' && !(await holds(tx, open, isOutdated))) {
    throw new Problem(
      409,
      phrased('The family has signed {{reference}}. Acknowledge or withdraw it first.', {
        reference: agreementReference(open.number),
      }),
    );
  }
  if (open) await withdraw(tx, visit, open, { comment: 'Replaced by a new agreement.' });
  await issue(tx, visit, placement, asked);
}
