import {
  bestHits,
  BROWSE_HOMES,
  mergedHitsSchema,
  searchQuery,
  type Hits,
  type SearchQuery,
} from '@hearth/contracts';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Controller, Get, Query } from '@nestjs/common';
import { Services } from '../services/links';
import { askDesks } from './merge';

@Controller('search')
export class SearchController {
  constructor(private readonly services: Services) {}

  @Get()
  @Operation({
    id: 'search.all',
    summary: 'Find a home, caregiver, child, lead, phone number or reference, the best match first',
    access: BROWSE_HOMES,
    response: mergedHitsSchema,
  })
  async find(@CurrentVisit() visit: Visit, @Query({ schema: searchQuery }) query: SearchQuery) {
    const hits = await this.merged(visit, query);
    // "The Okafors", or "Okafor's".
    const singular = query.words.replace(/(?<=\p{L}{3})['’]?s$/iu, '');
    const isBlank = hits.items.length + hits.unavailable.length === 0;
    return isBlank && singular !== query.words ? this.merged(visit, { words: singular }) : hits;
  }

  private async merged(visit: Visit, query: SearchQuery) {
    const { answers, unavailable } = await askDesks<Hits>(this.services.links, visit, {
      path: 'search',
      query,
    });
    const { items, more } = bestHits(answers.flatMap((answer) => answer.items));
    return { items, more: more || answers.some((answer) => answer.more), unavailable };
  }
}
