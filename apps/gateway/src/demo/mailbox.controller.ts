import { can, pageOf, pageQuery, type PageQuery } from '@hearth/contracts';
import { mailboxItemSchema, READ_SYSTEM } from '@hearth/gateway-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { queryPage } from '@hearth/server/database';
import { notFound, Operation } from '@hearth/server/http';
import { linkOf, type Mail } from '@hearth/server/outbox';
import { Platform } from '@hearth/server/platform';
import { Controller, Get, Query } from '@nestjs/common';

@Controller('demo/mailbox')
export class MailboxController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'demo.mailbox',
    summary: 'In a demo only: the mail written to the caller, or all mail for Admin and IT',
    access: 'signed-in',
    response: pageOf(mailboxItemSchema),
  })
  async list(@CurrentVisit() { caller }: Visit, @Query({ schema: pageQuery }) query: PageQuery) {
    if (!this.platform.settings.demo) throw notFound();
    const page = await queryPage<{ payload: Mail; created_at: Date }>(
      this.platform.db.manager,
      {
        select: `SELECT id, payload, created_at, done_at IS NOT NULL AS sent FROM shared.outbox
          WHERE queue = 'mail' AND ($1 OR payload ->> 'to' = $2)`,
        orderBy: 'created_at DESC, id',
        parameters: [can(caller, READ_SYSTEM), caller.email],
      },
      query,
    );
    const items = page.items.map((row) => ({
      ...row,
      ...row.payload,
      link: linkOf(row.payload, this.platform.secretKey),
      createdAt: row.created_at.toISOString(),
    }));
    return { ...page, items };
  }
}
