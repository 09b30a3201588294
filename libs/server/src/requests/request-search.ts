import {
  BROWSE_HOMES,
  requestPath,
  requestReference,
  requestTitle,
  verbatim,
} from '@hearth/contracts';
import { sql } from 'kysely';
import { select } from '../database/select';
import { and, is } from '../database/sql';
import { pick, rowsOf } from '../database/tables';
import { EXACT, numberAfter } from '../search/matching';
import { searchSource } from '../search/source';
import { deskTopic, viewerOf, visibleRequests, type Desk } from './desk';
import { RequestRecord } from './request.entities';

export const requestSearch = (desk: Desk) =>
  searchSource({
    kind: 'reference',
    about: 'home',
    permission: BROWSE_HOMES,
    rows(typed, visit) {
      const [number, request] = [numberAfter('R', typed), rowsOf(RequestRecord)];
      if (!number) return undefined;
      return select({
        ...pick(request, 'id', 'providerId', 'kind', 'section'),
        title: sql<string>`${requestReference(number)}::text`,
        rank: EXACT,
      })
        .from(request)
        .where(and(is(request.number, number), visibleRequests(desk, viewerOf(visit), request)));
    },
    describe: ({ id, kind, section, homeName }) => ({
      details: [
        requestTitle(kind, deskTopic(desk, section)?.topic),
        homeName && verbatim(homeName),
      ],
      link: requestPath(desk.service, id),
    }),
  });
