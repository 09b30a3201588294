import { BROWSE_CHILDREN, BROWSE_HOMES, verbatim } from '@hearth/contracts';
import {
  batchReference,
  claimReference,
  formKinds,
  formPaths,
  formTopics,
  leadLabels,
  PAY_MILEAGE,
  WORK_LEADS,
} from '@hearth/forms-contract';
import { homeInReach, type Visit } from '@hearth/server/access';
import {
  and,
  exists,
  is,
  isAmong,
  isNull,
  or,
  pick,
  rowsOf,
  select,
} from '@hearth/server/database';
import {
  byName,
  byPhone,
  EXACT,
  lowerIf,
  numberAfter,
  searchSource,
  type Typed,
} from '@hearth/server/search';
import { sql } from 'kysely';
import { CompletedForm } from '../filing/entities';
import { referenceOf } from '../filing/rules';
import { builtInSight } from '../filing/sight';
import { Batch, StoredClaim } from '../mileage/entities';
import { StoredLead } from '../referrals/entities';
import { leadInReach, leadWords } from '../referrals/leads';
import { leadReference } from '../referrals/refer';

const NO_HOME = sql<null>`NULL::uuid`;

const titled = (reference: string) => ({ title: sql<string>`${reference}::text`, rank: EXACT });

const forms = searchSource({
  kind: 'reference',
  about: 'case',
  permission: BROWSE_CHILDREN,
  rows({ reference }: Typed, visit: Visit) {
    const kind = formTopics.find(({ letter }) => letter === reference?.letters)?.name;
    if (!reference || !kind || kind === 'mileage') return undefined;
    const [{ number }, form] = [reference, rowsOf(CompletedForm)];
    return select({
      ...pick(form, 'id', 'providerId', 'childId', 'kind', 'date'),
      ...titled(referenceOf({ kind, number })),
    })
      .from(form)
      .where(
        and(
          is(form.number, number),
          is(form.kind, kind),
          or(isNull(form.designId), builtInSight(visit, form)),
        ),
      );
  },
  describe: ({ id, kind, date, homeName }) => ({
    details: [
      {
        text: '{{heading, term}}, {{date, day}}',
        values: { heading: formKinds[kind].heading, date },
      },
      homeName && verbatim(homeName),
    ],
    link: `${formKinds[kind].paths.print}?id=${id}`,
  }),
});

const claims = searchSource({
  kind: 'reference',
  about: 'home',
  permission: BROWSE_HOMES,
  rows(typed: Typed) {
    const [number, claim] = [numberAfter('M', typed), rowsOf(StoredClaim)];
    if (!number) return undefined;
    return select({ ...pick(claim, 'id', 'providerId'), ...titled(claimReference(number)) })
      .from(claim)
      .where(is(claim.number, number));
  },
  describe: ({ id, homeName }) => ({
    details: [{ text: formKinds.mileage.heading }, homeName && verbatim(homeName)],
    link: `${formPaths.claim}?id=${id}`,
  }),
});

const batches = searchSource({
  kind: 'reference',
  about: 'home',
  permission: PAY_MILEAGE,
  rows(typed: Typed, { reach }: Visit) {
    const [number, batch, claim] = [numberAfter('B', typed), rowsOf(Batch), rowsOf(StoredClaim)];
    if (!number) return undefined;
    const reached = select()
      .from(claim)
      .where(and(is(claim.batchId, batch.id), homeInReach(reach, claim.providerId)));
    return select({ id: batch.id, providerId: NO_HOME, ...titled(batchReference(number)) })
      .from(batch)
      .where(and(is(batch.number, number), exists(reached)));
  },
  describe: () => ({
    details: [{ text: 'Payment batch' }],
    link: `${formPaths.payMileage}?tab=batches`,
  }),
});

const leads = searchSource({
  kind: 'lead',
  about: 'home',
  permission: WORK_LEADS,
  rows(typed: Typed, { reach }: Visit) {
    const [number, lead] = [numberAfter('F', typed), rowsOf(StoredLead)];
    const answer = (name: string) => sql`coalesce(${lead.answers} ->> ${sql.lit(name)}, '')`;
    // A letter between them, which `shared.digits` keeps, so that no match runs from one into the next.
    const phones = sql<string>`${sql.join(['phone', 'homePhone', 'workPhone'].map(answer), sql` || 'x' || `)}`;
    const { matches, rank } = number
      ? { matches: is(lead.number, number), rank: EXACT }
      : typed.digits
        ? byPhone(typed.digits, phones)
        : byName(typed, leadWords(lead), { name: lead.name });
    return select({
      ...pick(lead, 'id', 'number', 'status'),
      providerId: NO_HOME,
      title: lead.name,
      rank: lowerIf(isAmong(lead.status, ['became-a-home', 'closed']), rank),
    })
      .from(lead)
      .where(and(matches, leadInReach(reach, lead)));
  },
  describe: ({ id, number, status }) => ({
    details: [verbatim(leadReference(number)), { text: leadLabels[status] }],
    link: `${formPaths.leads}?id=${id}`,
  }),
});

export const formSearches = [forms, claims, batches, leads];
