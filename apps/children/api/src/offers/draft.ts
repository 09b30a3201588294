import {
  childConditions,
  publishedStays,
  strengths,
  type OfferDraft,
  type StayKind,
} from '@hearth/children-contract';
import { inEnglish } from '@hearth/contracts';
import { childInReach, isLivingThere, type ChildVisit } from '@hearth/server/access';
import { wordingOrOwn } from '@hearth/server/agency';
import { audit } from '@hearth/server/audit';
import {
  and,
  arrayOf,
  coalesce,
  compare,
  is,
  isAnyOf,
  joinedOn,
  not,
  pick,
  plain,
  readAll,
  rowsOf,
  scalar,
  select,
  TODAY,
  type Columns,
  type Db,
} from '@hearth/server/database';
import { sql, type Expression } from 'kysely';
import { recordedAllergens } from '../care/read-sources';
import { ageAt, childRows, hasLeftCare, ownRows } from '../own-rows';
import { isUndecided } from './offer-state';
import { OfferedChild, StoredOffer } from './offer.entities';

/** A child's id and their siblings' or, for a respite, also those of the others who live in the home. */
export function kinOf(childId: string, kind: StayKind) {
  const [child, sibling] = [childRows(), childRows()];
  const [own, other] = [rowsOf(publishedStays), rowsOf(publishedStays)];
  const siblings = select(pick(sibling, 'id'))
    .from(child)
    .innerJoin(sibling, joinedOn(is(plain(sibling.caseNumber), plain(child.caseNumber))))
    .where(is(child.id, childId));
  const housemates = select(pick(other, 'childId'))
    .from(own)
    .innerJoin(other, joinedOn(is(other.providerId, own.providerId), isLivingThere(other)))
    .where(and(is(own.childId, childId), isLivingThere(own)));
  const kin = sql<string[]>`(${childId}::uuid || ${arrayOf(siblings)})`;
  return kind === 'Respite' ? sql<string[]>`(${kin} || ${arrayOf(housemates)})` : kin;
}

/** The entries that a section has in force for a child, as one text. */
const listed = (
  rows: Parameters<ReturnType<typeof select>['from']>[0] &
    Columns<{ childId: string; endDate: string | null }>,
  entry: Expression<string | null>,
  childId: Expression<string>,
) =>
  scalar(
    select({ text: sql<string>`left(string_agg(${entry}, '. ' ORDER BY ${entry}), 1000)` })
      .from(rows)
      .where(and(is(rows.childId, childId), coalesce(compare(rows.endDate, '>', TODAY), true))),
  );

/** The child, and then those in reach and in care who could go along. */
export function readCompany(db: Db, { reach, child: { id } }: ChildVisit, kind: StayKind) {
  const [child, stay] = [childRows(), rowsOf(publishedStays)];
  const [condition, strength] = [ownRows(childConditions), ownRows(strengths)];
  const present = and(is(stay.childId, child.id), isLivingThere(stay));
  return readAll(
    db,
    select({
      ...pick(child, 'id', 'name', 'gender'),
      age: ageAt(child.birthDate, TODAY),
      strengths: listed(strength, strength.strength, child.id),
      needs: listed(
        condition,
        wordingOrOwn('conditions', condition.condition, condition.conditionId),
        child.id,
      ),
      homeId: scalar(select(pick(stay, 'providerId')).from(stay).where(present).limit(1)),
      rate: scalar(select(pick(stay, 'rate')).from(stay).where(present).limit(1)),
    })
      .from(child)
      .where(
        and(
          isAnyOf(child.id, kinOf(id, kind)),
          childInReach(reach, child.id),
          not(hasLeftCare(child)),
        ),
      )
      .orderBy(compare(child.id, '<>', id))
      .orderBy(child.birthDate),
  );
}

export async function readDraft(db: Db, visit: ChildVisit, kind: StayKind): Promise<OfferDraft> {
  const company = await readCompany(db, visit, kind);
  const allergens = await recordedAllergens(
    db,
    visit,
    company.map(({ id }) => id),
  );
  // A home with a cat, or a peanut farm, must know before it says yes.
  const children = company.map((child) => {
    const allergic = allergens
      .filter(({ childId }) => childId === child.id)
      .map(({ allergen: name }) => inEnglish('Allergic to {{name, term}}', { name }));
    return {
      ...child,
      needs: [...allergic, child.needs].filter(Boolean).join('. ').slice(0, 1000) || null,
    };
  });
  await audit(
    db,
    visit,
    children
      .filter(({ id }) => id !== visit.child.id)
      .map(({ id }) => ({ action: 'child.read', childId: id, section: 'offer-draft' })),
  );
  const [offer, offered] = [rowsOf(StoredOffer), rowsOf(OfferedChild)];
  const open = await readAll(
    db,
    select(pick(offer, 'id'))
      .from(offered)
      .innerJoin(offer, joinedOn(is(offer.id, offered.offerId)))
      .where(and(is(offered.childId, visit.child.id), is(offer.kind, kind), isUndecided(offer))),
  );
  return { children, openOffers: open.map(({ id }) => id) };
}
