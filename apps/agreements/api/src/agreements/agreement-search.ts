import { agreementLabels, agreementPaths } from '@hearth/agreements-contract';
import { BROWSE_CHILDREN, verbatim } from '@hearth/contracts';
import { is, pick, rowsOf, select } from '@hearth/server/database';
import { EXACT, numberAfter, searchSource, type Typed } from '@hearth/server/search';
import { StoredAgreement } from './entities';
import { referenceIn } from './read-agreements';

export const agreementSearch = searchSource({
  kind: 'reference',
  about: 'case',
  permission: BROWSE_CHILDREN,
  rows(typed: Typed) {
    const [number, agreement] = [numberAfter('PA', typed), rowsOf(StoredAgreement)];
    if (!number) return undefined;
    return select({
      ...pick(agreement, 'id', 'providerId', 'childId', 'childName', 'status'),
      title: referenceIn(agreement),
      rank: EXACT,
    })
      .from(agreement)
      .where(is(agreement.number, number));
  },
  describe: ({ id, childName, status, homeName }) => ({
    details: [
      { text: 'Placement agreement for {{name}}', values: { name: childName } },
      homeName && verbatim(homeName),
      { text: agreementLabels[status] },
    ],
    link: `${agreementPaths.view}?id=${id}`,
  }),
});
