import { lookupsSchema, portalSchema } from '@hearth/contracts';
import { agencySettings, loadLookups, Operation, Platform } from '@hearth/server';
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
    const { name, phone, minPasswordLength, demo } = await agencySettings(this.platform.db.manager);
    return { agencyName: name, agencyPhone: phone, minPasswordLength, demo: demo === true };
  }

  @Get('lookups')
  @Operation({
    id: 'lookups.get',
    summary: 'The lists that forms offer, retired entries included',
    access: 'signed-in',
    response: lookupsSchema,
  })
  lookups() {
    return loadLookups(this.platform.db.manager);
  }
}
