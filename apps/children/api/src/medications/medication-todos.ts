import { MATCH_HOMES, medications, publishedChildren } from '@hearth/children-contract';
import { requestPath, verbatim } from '@hearth/contracts';
import {
  and,
  derived,
  every,
  lookUp,
  NULL,
  pick,
  rowsOf,
  select,
  unionAll,
} from '@hearth/server/database';
import { awaitsAnswer, proposesRow, requestInSight, RequestRecord } from '@hearth/server/requests';
import { todoSource, type Audience, type Viewer } from '@hearth/server/todos';
import { sql } from 'kysely';
import { consentsDue } from './consents';
import { medicationLink } from './tell';

/** Consents and reviews, and the prescriptions that families have reported, whose doses are due already. */
export const medicationTodos = todoSource({
  kind: 'medication',
  pressing: 'once due',
  about: 'case',
  only: 'staff',
  permission: MATCH_HOMES,
  rows(_audience: Audience, viewer: Viewer) {
    const [order, request] = [derived(consentsDue()), rowsOf(RequestRecord)];
    const orders = select({
      ...pick(order, 'id', 'childId', 'providerId', 'at', 'name', 'medication'),
      ...pick(order, 'consentUntil', 'reviewDate', 'lacking'),
      reported: sql.lit<boolean>(false),
    }).from(order);
    const childId = request.childId.$notNull();
    const reports = select({
      ...{ id: request.id, childId, providerId: request.providerId, at: request.openedAt },
      name: lookUp(publishedChildren, 'name', childId).$notNull(),
      medication: sql<string>`${request.proposal} ->> 'medication'`,
      ...{ consentUntil: NULL, reviewDate: NULL, lacking: sql.lit<boolean>(false) },
      reported: sql.lit<boolean>(true),
    })
      .from(request)
      .where(
        and(
          proposesRow(request, medications.name),
          awaitsAnswer(viewer, request),
          requestInSight(viewer, request),
        ),
      );
    const item = derived(unionAll(orders, reports));
    return select(every(item)).from(item);
  },
  describe({
    id,
    name,
    medication,
    childId,
    providerId,
    reported,
    lacking,
    consentUntil,
    reviewDate,
  }) {
    const values = { name, medication, date: consentUntil ?? reviewDate ?? '' };
    if (reported)
      return {
        title: { text: 'Check a prescription that was reported for {{name}}', values },
        detail: verbatim(medication),
        clock: 'waiting',
        link: requestPath('children', id),
      };
    return {
      title: lacking
        ? { text: 'No consent is recorded for a medication of {{name}}', values }
        : consentUntil
          ? { text: 'Renew the consent to a medication of {{name}}', values }
          : { text: 'Review a medication of {{name}}', values },
      detail: lacking ? verbatim(medication) : { text: '{{medication}}, by {{date, day}}', values },
      clock: lacking ? 'waiting' : 'due',
      link: `${medicationLink(childId)}&provider=${providerId ?? ''}`,
    };
  },
});
