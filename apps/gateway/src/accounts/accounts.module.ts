import { spanish } from '@hearth/domains/spanish';
import { publishedMailChoices, publishedUsers } from '@hearth/gateway-contract';
import { known } from '@hearth/server/access';
import { compare, NOW } from '@hearth/server/database';
import { Declares } from '@hearth/server/http';
import { deleteRows, spanishTexts } from '@hearth/server/platform';
import { Module } from '@nestjs/common';
import { Link, User } from './account.entities';

@Module({})
@Declares({
  entities: [User, Link],
  chores: [deleteRows('expired links', Link, ({ expiresAt }) => compare(expiresAt, '<', NOW))],
  answers: [
    known.logins.is(publishedUsers),
    known.mailChoices.is(publishedMailChoices),
    spanishTexts.is(spanish),
  ],
})
export class AccountsModule {}
