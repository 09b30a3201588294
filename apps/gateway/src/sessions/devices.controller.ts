import { devicesSchema } from '@hearth/gateway-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { notFound, Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Controller, Delete, Get, Param } from '@nestjs/common';
import { endSessions, listDevices, TokenHash } from './sessions';

@Controller('account/devices')
export class DevicesController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'devices.list',
    summary: 'Where the caller is signed in',
    access: 'signed-in',
    response: devicesSchema,
  })
  async list(@CurrentVisit() { caller }: Visit, @TokenHash() tokenHash: string) {
    return { items: await listDevices(this.platform.db.manager, caller.id, tokenHash) };
  }

  @Delete(':id')
  @Operation({ id: 'devices.signOut', summary: 'Sign out on one device', access: 'signed-in' })
  signOut(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return this.platform.db.transaction(async (tx) => {
      if (!(await endSessions(tx, visit, { id }))) throw notFound();
    });
  }

  @Delete()
  @Operation({
    id: 'devices.signOutAll',
    summary: 'Sign out everywhere, here too',
    access: 'signed-in',
  })
  async signOutAll(@CurrentVisit() visit: Visit) {
    await this.platform.db.transaction((tx) => endSessions(tx, visit, {}));
  }
}
