import { can, MANAGE_AGENCY, pageOf, pageQuery, type PageQuery } from '@hearth/contracts';
import { mailboxItemSchema } from '@hearth/gateway-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { and, is, iso, isSet, queryPage, rowsOf, select } from '@hearth/server/database';
import { notFound, Operation } from '@hearth/server/http';
import { linkOf, type Mail } from '@hearth/server/notices';
import { OutboxEntry, payloadText } from '@hearth/server/outbox';
import { Platform } from '@hearth/server/platform';
import { Controller, Get, Query } from '@nestjs/common';

@Controller('demo/mailbox')
export class MailboxController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'demo.mailbox',
    summary: 'In a demo only: the mail written to the caller, or all mail for an Admin',
    access: 'signed-in',
    response: pageOf(mailboxItemSchema),
  })
  async list(@CurrentVisit() { caller }: Visit, @Query({ schema: pageQuery }) query: PageQuery) {
    if (!this.platform.settings.demo) throw notFound();
    const mail = rowsOf(OutboxEntry);
    const listing = select({
      id: mail.id,
      payload: mail.payload.$castTo<Mail>(),
      createdAt: iso(mail.createdAt),
      sent: isSet(mail.doneAt),
    })
      .from(mail)
      .where(
        and(
          is(mail.queue, 'mail'),
          !can(caller, MANAGE_AGENCY) && is(payloadText(mail, 'to'), caller.email),
        ),
      )
      .orderBy(mail.createdAt, 'desc')
      .orderBy(mail.id);
    const page = await queryPage(this.platform.db.manager, listing, query);
    const items = page.items.map((row) => ({
      ...row,
      ...row.payload,
      link: linkOf(row.payload, this.platform.secretKey),
    }));
    return { ...page, items };
  }
}
