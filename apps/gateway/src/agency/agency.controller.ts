import { colorsOf, lookupsSchema } from '@hearth/contracts';
import { portalSchema, stateRulesSchema } from '@hearth/gateway-contract';
import {
  agencySettings,
  EarlierRule,
  loadLookups,
  servedStates,
  StateRule,
} from '@hearth/server/agency';
import { download } from '@hearth/server/files';
import { found, Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Controller, Get } from '@nestjs/common';

@Controller()
export class AgencyController {
  constructor(private readonly platform: Platform) {}

  @Get('portal')
  @Operation({
    id: 'portal.get',
    summary: "The agency's name and phone number, and whether this is a demo",
    access: 'public',
    response: portalSchema,
  })
  async portal() {
    const agency = await agencySettings(this.platform.db.manager);
    return {
      ...agency,
      agencyName: agency.name,
      agencyPhone: agency.phone,
      states: await servedStates(this.platform.db.manager),
      colors: colorsOf(agency.color),
      singleSignOn: Boolean(this.platform.settings.singleSignOn),
      demo: agency.demo === true,
    };
  }

  @Get('portal/logo')
  @Operation({
    id: 'portal.logo',
    summary: "The agency's logo, if it has one",
    access: 'public',
    response: 'file',
  })
  async logo() {
    const { logoId } = await agencySettings(this.platform.db.manager);
    return download(
      await this.platform.files.read(found(logoId)),
      'logo.jpg',
      'image/jpeg',
      'inline',
    );
  }

  @Get('state-rules')
  @Operation({
    id: 'stateRules.list',
    summary: 'The training hours, hotline and limits of each state that is served',
    access: 'signed-in',
    forTokens: true,
    response: stateRulesSchema,
  })
  async stateRules() {
    return {
      items: await this.platform.db.manager.find(StateRule, {
        where: { served: true },
        order: { state: 'ASC' },
      }),
      earlier: await this.platform.db.manager.find(EarlierRule, {
        order: { state: 'ASC', changedOn: 'DESC', rule: 'ASC' },
      }),
    };
  }

  @Get('lookups')
  @Operation({
    id: 'lookups.get',
    summary: 'The lists that forms offer, retired entries included',
    access: 'signed-in',
    forTokens: true,
    response: lookupsSchema,
  })
  lookups() {
    return loadLookups(this.platform.db.manager);
  }
}
