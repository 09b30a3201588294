import {
  contentKinds,
  editPermission,
  listedSchemaOf,
  restoringSchema,
  savedQueryOf,
  savedSchemaOf,
  savingSchemaOf,
  seenQuery,
  seenSchema,
  type KindName,
  type Restoring,
  type SavedQuery,
  type Saving,
} from '@hearth/content-management-contract';
import { pageOf, pageQuery, type PageQuery } from '@hearth/contracts';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Delete, Get, Param, Post, Put, Query, type Type } from '@nestjs/common';
import { getItem, listItems, listVersions } from './read-items';
import { deleteItem, restoreItem, saveItem, unpublishItem } from './write-items';

export function editingController(name: KindName): Type {
  const kind = contentKinds[name];
  const saved = savedSchemaOf(kind);
  const keyOf = (id: string) => ({ kind: name, id });
  const about = (verb: string, summary: string) => ({
    id: `content.${name}.${verb}`,
    summary,
    access: editPermission(kind),
    ofSection: true,
  });

  @Controller(`edit/${name}`)
  class EditingController {
    constructor(private readonly platform: Platform) {}

    @Get()
    @Operation({
      ...about('list', `${kind.title}, drafts too`),
      response: pageOf(listedSchemaOf(kind)),
    })
    list(@Query({ schema: savedQueryOf(kind) }) query: SavedQuery) {
      return listItems(this.platform.db.manager, name, query);
    }

    @Get(':id')
    @Operation({ ...about('get', 'The newest version'), response: saved })
    get(@Param('id') id: string) {
      return getItem(this.platform.db.manager, keyOf(id));
    }

    @Get(':id/versions')
    @Operation({ ...about('versions', 'Every version, the newest first'), response: pageOf(saved) })
    versions(@Param('id') id: string, @Query({ schema: pageQuery }) query: PageQuery) {
      return listVersions(this.platform.db.manager, keyOf(id), query);
    }

    @Put(':id')
    @Operation({ ...about('save', 'Add or change one, as a draft or published'), response: saved })
    save(
      @CurrentVisit() visit: Visit,
      @Param('id') id: string,
      @Body({ schema: savingSchemaOf(kind) }) body: Saving,
    ) {
      return this.platform.db.transaction(async (tx) => {
        await saveItem(tx, visit, keyOf(id), body);
        return getItem(tx, keyOf(id));
      });
    }

    @Post(':id/restore')
    @Operation({ ...about('restore', 'Make an earlier version the newest'), response: saved })
    restore(
      @CurrentVisit() visit: Visit,
      @Param('id') id: string,
      @Body({ schema: restoringSchema }) body: Restoring,
    ) {
      return this.platform.db.transaction(async (tx) => {
        await restoreItem(tx, visit, keyOf(id), body);
        return getItem(tx, keyOf(id));
      });
    }

    @Post(':id/unpublish')
    @Operation(about('unpublish', 'Take it from readers, and keep it as a draft'))
    unpublish(
      @CurrentVisit() visit: Visit,
      @Param('id') id: string,
      @Body({ schema: seenSchema }) { version }: { version: number },
    ) {
      return this.platform.db.transaction((tx) => unpublishItem(tx, visit, keyOf(id), version));
    }

    @Delete(':id')
    @Operation(about('delete', 'Delete it with all its versions'))
    delete(
      @CurrentVisit() visit: Visit,
      @Param('id') id: string,
      @Query({ schema: seenQuery }) { version }: { version: number },
    ) {
      return this.platform.db.transaction((tx) => deleteItem(tx, visit, keyOf(id), version));
    }
  }
  return EditingController;
}
