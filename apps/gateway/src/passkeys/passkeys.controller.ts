import {
  ceremonySchema,
  newPasskeySchema,
  passkeyChangeSchema,
  passkeysSchema,
  proofSchema,
} from '@hearth/gateway-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Delete, Get, Headers, Param, Post, Put } from '@nestjs/common';
import type { output } from 'zod';
import { deviceOf } from '../sessions/device';
import { TokenHash } from '../sessions/sessions';
import { SignIn } from '../sessions/sign-in';
import { Ceremonies } from './ceremonies';
import { addPasskey, removePasskey, renamePasskey, requireRoom } from './own-passkeys';
import { Passkey } from './passkey.entity';
import { listPasskeys } from './passkeys';

const access = 'signed-in';

@Controller('account/passkeys')
export class PasskeysController {
  constructor(
    private readonly platform: Platform,
    private readonly signIn: SignIn,
    private readonly ceremonies: Ceremonies,
  ) {}

  @Get()
  @Operation({
    id: 'passkeys.list',
    summary: "The caller's passkeys",
    access,
    response: passkeysSchema,
  })
  async list(@CurrentVisit() { caller }: Visit) {
    return { items: await listPasskeys(this.platform.db.manager, caller.id) };
  }

  @Post('options')
  @Operation({
    id: 'passkeys.options',
    summary: 'What a device needs to make a passkey',
    access,
    despite: ['two-step'],
    response: ceremonySchema,
  })
  async options(
    @CurrentVisit() visit: Visit,
    @Body({ schema: proofSchema }) { currentPassword }: output<typeof proofSchema>,
  ) {
    await this.signIn.confirm(visit, currentPassword);
    await requireRoom(this.platform.db.manager, visit.caller.id);
    return this.ceremonies.askToMake(visit.caller);
  }

  @Post()
  @Operation({
    id: 'passkeys.add',
    summary: 'Add the passkey that a device has made. It is named after the device.',
    access,
    despite: ['two-step'],
  })
  async add(
    @CurrentVisit() visit: Visit,
    @TokenHash() tokenHash: string,
    @Headers() headers: { 'user-agent'?: string },
    @Body({ schema: newPasskeySchema }) { credential }: output<typeof newPasskeySchema>,
  ) {
    const { db } = this.platform;
    const userId = visit.caller.id;
    if (await db.manager.existsBy(Passkey, { userId, credentialId: credential.id })) return;
    const key = await this.ceremonies.checkMade(userId, credential);
    const name = deviceOf(headers['user-agent']) ?? 'Passkey';
    await db.transaction((tx) => addPasskey(tx, visit, tokenHash, { ...key, name }));
  }

  @Put(':id')
  @Operation({ id: 'passkeys.rename', summary: 'Rename a passkey', access })
  rename(
    @CurrentVisit() visit: Visit,
    @Param('id') id: string,
    @Body({ schema: passkeyChangeSchema }) { name }: output<typeof passkeyChangeSchema>,
  ) {
    return this.platform.db.transaction((tx) => renamePasskey(tx, visit, id, name));
  }

  @Delete(':id')
  @Operation({
    id: 'passkeys.remove',
    summary: 'Remove a passkey, which ends the other sessions in which it was added or used',
    access,
  })
  remove(@CurrentVisit() visit: Visit, @TokenHash() tokenHash: string, @Param('id') id: string) {
    return this.platform.db.transaction((tx) => removePasskey(tx, visit, tokenHash, id));
  }
}
