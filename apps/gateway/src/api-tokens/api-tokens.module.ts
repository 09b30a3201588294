import { publishedActors } from '@hearth/gateway-contract';
import { known } from '@hearth/server/access';
import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { ApiToken } from './api-token.entity';
import { ApiTokensController } from './api-tokens.controller';

@Module({ controllers: [ApiTokensController] })
@Declares({ entities: [ApiToken], answers: [known.actors.is(publishedActors)] })
export class ApiTokensModule {}
