import { MANAGE_AGENCY, pageOf, pageQuery, type PageQuery } from '@hearth/contracts';
import {
  apiTokenSchema,
  madeApiTokenSchema,
  newApiTokenSchema,
  type NewApiToken,
} from '@hearth/gateway-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { queryPage } from '@hearth/server/database';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { apiTokens, makeToken, revokeToken } from './api-tokens';

const access = MANAGE_AGENCY;

@Controller('api-tokens')
export class ApiTokensController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'apiTokens.list',
    summary: 'The API tokens, without their secrets',
    access,
    response: pageOf(apiTokenSchema),
  })
  list(@Query({ schema: pageQuery }) query: PageQuery) {
    return queryPage(this.platform.db.manager, apiTokens(), query);
  }

  @Post()
  @Operation({
    id: 'apiTokens.make',
    summary: 'Make an API token for a program',
    access,
    response: madeApiTokenSchema,
    status: 201,
  })
  make(@CurrentVisit() visit: Visit, @Body({ schema: newApiTokenSchema }) form: NewApiToken) {
    const { db, secretKey } = this.platform;
    return db.transaction((tx) => makeToken(tx, visit, secretKey, form));
  }

  @Post(':id/revoke')
  @Operation({ id: 'apiTokens.revoke', summary: 'End an API token at once, and for good', access })
  revoke(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return this.platform.db.transaction((tx) => revokeToken(tx, visit, id));
  }
}
