import {
  formTypesSchema,
  publishedQuery,
  publishedSchema,
  readerQuery,
  type Published,
  type PublishedQuery,
  type ReaderQuery,
} from '@hearth/content-management-contract';
import { clockAt, pageOf, plainText } from '@hearth/contracts';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { loadLookups } from '@hearth/server/agency';
import { calendarDownload } from '@hearth/server/files';
import { found, Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Controller, Get, Param, Query } from '@nestjs/common';
import { sendContentFile } from './files';
import { getPublished, listPublished } from './published';
import { readerOf } from './readers';

const access = 'public';
type Anyone = Visit | undefined;

/** By the instants that an event was saved with, whatever the agency's zone has become. */
function timesOf({ date, startsAt, endsAt }: Published) {
  if (!startsAt) return { date: found(date), time: null };
  const end = endsAt ? clockAt('UTC', new Date(endsAt)) : undefined;
  return {
    ...clockAt('UTC', new Date(startsAt)),
    lastDate: end?.date,
    endTime: end?.time,
    timeZone: null,
  };
}

const calendarOf = (name: string, events: Published[]) =>
  calendarDownload(
    name,
    'UTC',
    events.map((event) => ({
      ...event,
      ...timesOf(event),
      location: event.location ?? null,
      description: [plainText(event.text ?? ''), event.link].filter(Boolean).join('\n'),
    })),
  );

/** Open to anyone, since who is asking decides what there is. */
@Controller()
export class ReadingController {
  constructor(private readonly platform: Platform) {}

  @Get('published')
  @Operation({
    id: 'published.list',
    summary: 'List or search what the caller may read. Events are the upcoming ones, unless dated.',
    access,
    response: pageOf(publishedSchema),
  })
  async list(
    @CurrentVisit() visit: Anyone,
    @Query({ schema: publishedQuery }) query: PublishedQuery,
  ) {
    const db = this.platform.db.manager;
    return listPublished(db, await readerOf(db, visit, query), query);
  }

  @Get('published/:id')
  @Operation({ id: 'published.get', summary: 'One item', access, response: publishedSchema })
  async get(
    @CurrentVisit() visit: Anyone,
    @Param('id') id: string,
    @Query({ schema: readerQuery }) query: ReaderQuery,
  ) {
    const db = this.platform.db.manager;
    return getPublished(db, await readerOf(db, visit, query), id);
  }

  @Get('published/:id/file')
  @Operation({
    id: 'published.file',
    summary: "An item's file, at an address that stays when the file is replaced",
    access,
    response: 'file',
  })
  async fileOf(@CurrentVisit() visit: Anyone, @Param('id') id: string) {
    return this.file(visit, found((await this.get(visit, id, {})).fileId));
  }

  @Get('form-types')
  @Operation({
    id: 'published.formTypes',
    summary: 'The types of downloadable forms',
    access,
    response: formTypesSchema,
  })
  async formTypes() {
    return { items: (await loadLookups(this.platform.db.manager)).formCategories };
  }

  @Get('files/:id')
  @Operation({ id: 'published.anyFile', summary: 'A picture or a file', access, response: 'file' })
  file(@CurrentVisit() visit: Anyone, @Param('id') id: string) {
    return sendContentFile(this.platform, visit, id);
  }

  @Get('calendar')
  @Operation({
    id: 'published.calendar',
    summary: 'A page of events as a calendar file',
    access,
    response: 'file',
  })
  async calendar(
    @CurrentVisit() visit: Anyone,
    @Query({ schema: publishedQuery }) query: PublishedQuery,
  ) {
    return calendarOf('Events', (await this.list(visit, { ...query, kind: 'events' })).items);
  }

  @Get('calendar/:id')
  @Operation({
    id: 'published.event',
    summary: 'One event as a calendar file',
    access,
    response: 'file',
  })
  async event(@CurrentVisit() visit: Anyone, @Param('id') id: string) {
    const db = this.platform.db.manager;
    return calendarOf('Event', [await getPublished(db, await readerOf(db, visit), id, 'events')]);
  }
}
