import { Declares } from '@hearth/server/http';
import { deleteRows } from '@hearth/server/platform';
import { Module } from '@nestjs/common';
import { Link, User } from './account.entities';

@Module({})
@Declares({
  entities: [User, Link],
  chores: [deleteRows('expired links', 'gateway.links WHERE expires_at < now()')],
})
export class AccountsModule {}
