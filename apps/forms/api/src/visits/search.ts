import { BROWSE_CHILDREN, verbatim } from '@hearth/contracts';
import { formKinds, formPaths, VISIT } from '@hearth/forms-contract';
import { and, compare, is, pick, select } from '@hearth/server/database';
import { viewerOf } from '@hearth/server/requests';
import { EXACT, numberAfter, searchSource } from '@hearth/server/search';
import { sql } from 'kysely';
import { visitRows } from './entities';
import { visitInSight } from './sight';

export const visitSearches = (['visits', 'case-notes'] as const).map((kind) =>
  searchSource({
    kind: 'reference',
    // It may name several children, so its own rule of sight decides.
    about: 'home',
    permission: BROWSE_CHILDREN,
    rows(typed, visit) {
      const [{ letter }, row] = [formKinds[kind], visitRows()];
      const number = numberAfter(letter, typed);
      if (!number) return undefined;
      return select({
        ...pick(row, 'id', 'providerId', 'date'),
        title: sql<string>`${`${letter}-${number}`}::text`,
        rank: EXACT,
      })
        .from(row)
        .where(
          and(
            is(row.number, number),
            compare(row.contact, kind === 'visits' ? '=' : '<>', VISIT),
            visitInSight(viewerOf(visit), row),
          ),
        );
    },
    describe: ({ id, date, homeName }) => ({
      details: [
        {
          text: '{{heading, term}}, {{date, day}}',
          values: { heading: formKinds[kind].heading, date },
        },
        homeName && verbatim(homeName),
      ],
      link: `${formPaths.viewVisit}?id=${id}`,
    }),
  }),
);
