import { asPhrased, formatCents, phrased, type FieldError, type Words } from '@hearth/contracts';
import {
  CLAIM_DAYS,
  claimForm,
  claimReference,
  formKinds,
  isLate,
  mileageNotices,
  milesInAll,
  rateOn,
  tripCents,
  wasInHome,
  type Submission,
  type Trip,
} from '@hearth/forms-contract';
import type { HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import type { Db } from '@hearth/server/database';
import { found, invalid, notFound, refuse } from '@hearth/server/http';
import { notify } from '@hearth/server/notices';
import { orderPdf } from '@hearth/server/outbox';
import { checkFields, fold } from '@hearth/server/sections';
import { readContext } from '../filing/context';
import { alreadyCompleted, digestOf, requireLatest, takeForm } from '../filing/drafts';
import { StoredDraft } from '../filing/entities';
import { claimPdf } from './claim-document';
import { ClaimStep, StoredClaim, StoredRate, StoredTrip } from './entities';
import { readClaim } from './read-claims';

/** The claim and the draft under an id, locked. */
export async function takeClaim(tx: Db, visit: HomeVisit, id: string) {
  const { draft } = await takeForm(tx, claimForm.kind, visit, id);
  const claim = await tx.findOneBy(StoredClaim, { id });
  if (claim && claim.providerId !== visit.home.id) throw notFound();
  return { draft, claim };
}

const NO_AUTHORIZATION = ['', 'none', 'na', 'no'];

/** Checks each trip, and gives it the rate of its own day. */
async function priceTrips(
  tx: Db,
  visit: HomeVisit,
  claimId: string,
  trips: Trip[],
): Promise<StoredTrip[]> {
  const { home } = visit;
  const { children } = await readContext(tx, visit);
  const rates = await tx.find(StoredRate);
  const earlier = await tx.findBy(StoredTrip, { claimId });
  const errors: FieldError[] = [];
  const priced = trips.map((trip, position) => {
    const complain = (name: string, words: Words) =>
      errors.push({ field: `trips.${position}.${name}`, ...asPhrased(words) });
    const riders = children.filter(({ id }) => trip.childIds.includes(id));
    const authorization = NO_AUTHORIZATION.includes(fold(trip.authorization ?? ''))
      ? null
      : trip.authorization;
    // A claim that staff sent back does not become late by the time that took.
    const before = earlier.find(({ date }) => date === trip.date);
    const claimedOn = before?.claimedOn ?? home.today;
    const mills = rateOn(rates, trip.date)?.mills ?? 0;
    if (
      riders.length < trip.childIds.length ||
      !riders.every((child) => wasInHome(child, trip.date))
    )
      complain('childIds', 'Choose only children who were in this home on that day');
    if (isLate(trip.date, claimedOn) && !authorization)
      complain(
        'authorization',
        phrased('This trip is more than {{days}} days ago, so it needs an authorization number', {
          days: CLAIM_DAYS,
        }),
      );
    if (!mills) complain('date', 'There is no mileage rate for this day. Ask your worker');
    return {
      ...trip,
      claimId,
      position,
      authorization,
      claimedOn,
      mills,
      childNames: riders.map(({ name }) => name),
      amount: tripCents(milesInAll(trip), mills),
    };
  });
  if (errors.length > 0) throw invalid(errors);
  return priced;
}

/** Submits a claim, or one that was returned. Sent twice, it does so once. */
export async function submitClaim(
  tx: Db,
  visit: HomeVisit,
  { id, draft: basis, values }: Submission,
) {
  const { home, caller } = visit;
  const digest = digestOf([values, basis]);
  const { draft, claim } = await takeClaim(tx, visit, id);
  // Only the draft's writer tells a late second try from a returned claim that is sent again as it was.
  if (claim?.digest === digest && (basis || claim.status !== 'returned'))
    return claimReference(claim.number);
  if (claim && claim.status !== 'returned') throw alreadyCompleted();
  requireLatest(draft, basis);

  const member = (await readContext(tx, visit)).members.find(
    (one) => one.id === values['memberId'],
  );
  if (!member) throw refuse('memberId', 'Choose an adult of this home');
  const trips = await priceTrips(
    tx,
    visit,
    id,
    (await checkFields(tx, claimForm.fields, visit, values))['trips'] as Trip[],
  );
  const total = trips.reduce((sum, { amount }) => sum + amount, 0);
  const row = {
    status: 'submitted',
    memberId: member.id,
    memberName: member.name,
    total,
    digest,
    movedAt: new Date(),
  } as const;
  if (claim) await tx.update(StoredClaim, id, { ...row, version: claim.version + 1 });
  else await tx.insert(StoredClaim, { ...row, id, providerId: home.id });
  const replaced = await tx.findBy(StoredTrip, { claimId: id });
  await tx.delete(StoredTrip, { claimId: id });
  await tx.insert(StoredTrip, trips);
  await tx.insert(ClaimStep, {
    claimId: id,
    status: 'submitted',
    byId: caller.id,
    byName: caller.name,
  });
  await tx.delete(StoredDraft, { id });
  const details = {
    total,
    ...(claim && {
      replaced: replaced.map(
        ({ date, from, to, amount }) => `${date} ${from} to ${to} ${formatCents(amount)}`,
      ),
    }),
  };
  await audit(tx, visit, {
    action: 'form.submit',
    providerId: home.id,
    section: 'mileage',
    subjectId: id,
    details,
  });

  const saved = found(await readClaim(tx, visit, id));
  const pdfId = await orderPdf(tx, {
    providerId: home.id,
    ...claimPdf(home, saved),
  });
  const title = {
    text: 'Please approve mileage claim {{reference}}',
    values: { reference: saved.reference },
  };
  await notify(
    tx,
    { worker: home, childIds: trips.flatMap(({ childIds }) => childIds) },
    {
      kind: mileageNotices,
      title,
      about: id,
      senderId: visit.caller.id,
      link: `${formKinds.mileage.paths.print}?id=${id}&provider=${home.id}`,
      inFull: (t) => ({
        subject: `${t(title.text, title.values)}: ${home.name}`,
        text: t('{{name}} ({{number}}) claims {{total}}.', {
          name: home.name,
          number: home.number,
          total: formatCents(total),
        }),
        fileIds: [pdfId],
      }),
    },
  );
  return saved.reference;
}
