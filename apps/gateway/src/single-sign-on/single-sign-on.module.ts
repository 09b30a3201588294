import { Module } from '@nestjs/common';
import { IdentityProvider } from './identity-provider';
import { SingleSignOnController } from './single-sign-on.controller';
import { WorkAccountsController } from './work-accounts.controller';

@Module({
  providers: [IdentityProvider],
  controllers: [SingleSignOnController, WorkAccountsController],
})
export class SingleSignOnModule {}
