import { mailQuery, mailServerSchema, mailStatusSchema } from '@hearth/contracts';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { deliveryOf, hasMailServer } from '@hearth/server/outbox';
import { Platform } from '@hearth/server/platform';
import { Controller, Get, Query } from '@nestjs/common';

@Controller('mail')
export class MailController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'mail.status',
    summary: 'Whether the mail that the caller has caused is waiting, sent or refused',
    access: 'signed-in',
    response: mailStatusSchema,
  })
  async status(
    @CurrentVisit() { caller }: Visit,
    @Query({ schema: mailQuery }) { about }: { about: string },
  ) {
    return { delivery: await deliveryOf(this.platform.db.manager, { about, senderId: caller.id }) };
  }

  @Get('server')
  @Operation({
    id: 'mail.server',
    summary: 'Whether the portal has a mail server',
    access: 'public',
    response: mailServerSchema,
  })
  async server() {
    return { present: await hasMailServer(this.platform.db.manager) };
  }
}
