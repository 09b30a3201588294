import {
  BROWSE_CHILDREN,
  BROWSE_HOMES,
  deskReaders,
  hitsSchema,
  READ_CHILDREN,
  searchQuery,
  type DeskName,
  type SearchQuery,
} from '@hearth/contracts';
import { Controller, Get, Query, type Type } from '@nestjs/common';
import { CurrentVisit, type Visit } from '../access/visit';
import { Operation } from '../http/operation';
import { Platform } from '../platform/platform';
import { search } from './search';
import type { SearchSource } from './source';

/** A service's share of the one search, which the gateway merges. */
export function searchController(service: DeskName, sources: SearchSource[]): Type {
  @Controller()
  class SearchController {
    constructor(private readonly platform: Platform) {}

    @Get('search')
    @Operation({
      id: `${service}.search`,
      summary: "This service's best matches",
      access: deskReaders[service] === READ_CHILDREN ? BROWSE_CHILDREN : BROWSE_HOMES,
      response: hitsSchema,
    })
    find(@CurrentVisit() visit: Visit, @Query({ schema: searchQuery }) { words }: SearchQuery) {
      return search(this.platform.db.manager, sources, visit, words);
    }
  }
  return SearchController;
}
