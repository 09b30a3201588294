import {
  arrangementSchema,
  arrangingQuery,
  arrangingSchema,
  contentKinds,
  editPermission,
  type Arranging,
  type KindName,
} from '@hearth/content-management-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Put, Query, type Type } from '@nestjs/common';
import { arrange, arrangement } from './arrange';

export function arrangingController(name: KindName): Type {
  const alike = { access: editPermission(contentKinds[name]), ofSection: true };

  @Controller(`order/${name}`)
  class ArrangingController {
    constructor(private readonly platform: Platform) {}

    @Get()
    @Operation({
      ...alike,
      id: `content.${name}.order`,
      summary: 'The order in which readers get them',
      response: arrangementSchema,
    })
    async get(@Query({ schema: arrangingQuery }) { state }: Pick<Arranging, 'state'>) {
      return { items: await arrangement(this.platform.db.manager, name, state) };
    }

    @Put()
    @Operation({ ...alike, id: `content.${name}.arrange`, summary: 'Put them in this order' })
    put(@CurrentVisit() visit: Visit, @Body({ schema: arrangingSchema }) body: Arranging) {
      return this.platform.db.transaction((tx) => arrange(tx, visit, name, body));
    }
  }
  return ArrangingController;
}
