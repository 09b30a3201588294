import { known } from '@hearth/server/access';
import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { Phone } from './phone.entity';
import { recipientsAmong } from './recipients';

@Module({})
@Declares({ entities: [Phone], answers: [known.recipients.is(recipientsAmong)] })
export class NoticesModule {}
