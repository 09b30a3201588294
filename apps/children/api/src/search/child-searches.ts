import {
  caseTeam,
  childContacts,
  childPaths,
  publishedChildren,
  publishedStays,
} from '@hearth/children-contract';
import { BROWSE_CHILDREN, commonPaths, verbatim } from '@hearth/contracts';
import {
  childInReach,
  homeInReach,
  isLivingThere,
  type Reach,
  type Visit,
} from '@hearth/server/access';
import {
  and,
  compare,
  is,
  lookUp,
  nameAndNumber,
  onlyIf,
  pick,
  rowsOf,
  scalar,
  select,
  TODAY,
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
import { sql, type Expression } from 'kysely';
import { TeamMessage, teamReference } from '../case-team/team-messages';
import { waitingReference } from '../children/find-children';
import { childRows, ownRows } from '../own-rows';

/** The home that a child lives in, if the caller reaches both. */
function homeOf(reach: Reach, childId: Expression<string>) {
  const stay = rowsOf(publishedStays);
  const living = select(pick(stay, 'providerId'))
    .from(stay)
    .where(and(is(stay.childId, childId), isLivingThere(stay), homeInReach(reach, stay.providerId)))
    .limit(1);
  return onlyIf(childInReach(reach, childId), scalar(living));
}

const childNames = searchSource({
  kind: 'child',
  about: 'name',
  permission: BROWSE_CHILDREN,
  rows(typed: Typed, { reach }: Visit) {
    const child = childRows();
    const [, code] = /^w\W?([\da-f]{6})$/i.exec(typed.words) ?? [];
    const opens = childInReach(reach, child.id);
    const { matches, rank } = code
      ? { matches: and(is(waitingReference(child), `W-${code.toUpperCase()}`), opens), rank: EXACT }
      : byName(typed, nameAndNumber(child), child);
    return select({
      id: child.id,
      childId: child.id,
      providerId: homeOf(reach, child.id),
      title: child.name,
      number: onlyIf(opens, child.number),
      rank: lowerIf(compare(child.endDate, '<=', TODAY), rank),
    })
      .from(child)
      .where(matches);
  },
  describe: ({ id, number, homeName }) => ({
    details: number
      ? [verbatim(number), homeName && verbatim(homeName)]
      : [{ text: 'Outside your caseload' }],
    link: `${childPaths.child}?child=${id}`,
  }),
});

/** Who it is that is calling about a child. */
const contactPhones = (section: typeof caseTeam | typeof childContacts) =>
  searchSource({
    kind: 'contact',
    about: 'record',
    permission: BROWSE_CHILDREN,
    rows({ digits }: Typed, { reach }: Visit) {
      if (!digits) return undefined;
      const contact = ownRows(section as typeof caseTeam);
      const { matches, rank } = byPhone(digits, contact.phone);
      return select({
        ...pick(contact, 'id', 'childId'),
        providerId: homeOf(reach, contact.childId),
        title: contact.name,
        phone: contact.phone.$notNull(),
        child: lookUp(publishedChildren, 'name', contact.childId).$notNull(),
        rank,
      })
        .from(contact)
        .where(matches);
    },
    describe: ({ childId, child, phone }) => ({
      details: [
        verbatim(phone),
        { text: '{{title, term}}: {{child}}', values: { title: section.title, child } },
      ],
      link: `${section.path}?child=${childId}`,
    }),
  });

const teamMessages = searchSource({
  kind: 'reference',
  about: 'case',
  permission: BROWSE_CHILDREN,
  rows(typed: Typed) {
    const [number, message, member] = [
      numberAfter('T', typed),
      rowsOf(TeamMessage),
      ownRows(caseTeam),
    ];
    if (!number) return undefined;
    return select({
      ...pick(message, 'id', 'providerId'),
      childId: member.childId,
      title: sql<string>`${teamReference({ number })}::text`,
      rank: EXACT,
    })
      .from(message, member)
      .where(and(is(message.number, number), is(member.id, message.memberId)));
  },
  describe: ({ id, homeName }) => ({
    details: [{ text: 'Email to a case team' }, homeName && verbatim(homeName)],
    link: `${commonPaths.requests}?id=${id}&to=team`,
  }),
});

export const childSearches = [
  childNames,
  contactPhones(caseTeam),
  contactPhones(childContacts),
  teamMessages,
];
