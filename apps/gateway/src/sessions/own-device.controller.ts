import { isFamily } from '@hearth/contracts';
import { ownDeviceSchema } from '@hearth/gateway-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { Operation, Problem, SESSION_COOKIE } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Put, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { output } from 'zod';
import { setSessionCookie } from './admit';
import { Session } from './session.entities';
import { TokenHash } from './sessions';
import { isNewSession, SignIn } from './sign-in';

@Controller('session/own-device')
export class OwnDeviceController {
  constructor(
    private readonly platform: Platform,
    private readonly signIn: SignIn,
  ) {}

  @Put()
  @Operation({
    id: 'session.markDevice',
    summary: "Say whether this device is the caller's own. For families.",
    access: 'signed-in',
  })
  async mark(
    @CurrentVisit() visit: Visit,
    @TokenHash() tokenHash: string,
    @Body({ schema: ownDeviceSchema })
    { ownDevice, currentPassword }: output<typeof ownDeviceSchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const { caller } = visit;
    if (!isFamily(caller)) throw new Problem(403, 'Only a family can mark a phone as its own.');
    if (caller.ownDevice === ownDevice) return;
    // Otherwise whoever finds a session open could make it last 30 days.
    if (ownDevice && !isNewSession(caller))
      await this.signIn.confirm(visit, currentPassword ?? null);
    await this.platform.db.transaction(async (tx) => {
      await tx.update(Session, { tokenHash }, { ownDevice });
      await audit(tx, visit, {
        action: 'session.mark',
        providerId: caller.providerId,
        details: { ownDevice },
      });
    });
    const token = reply.request.cookies[SESSION_COOKIE] ?? '';
    setSessionCookie(reply, this.platform.settings, token, ownDevice);
  }
}
