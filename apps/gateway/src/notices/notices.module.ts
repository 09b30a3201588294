import { known } from '@hearth/server/access';
import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { ChannelsController } from './channels.controller';
import { InboxController } from './inbox.controller';
import { Phone } from './phone.entity';
import { setStopped } from './phones';
import { endPushes } from './pushes';
import { recipientsAmong } from './recipients';

@Module({ controllers: [InboxController, ChannelsController] })
@Declares({
  entities: [Phone],
  answers: [
    known.recipients.is(recipientsAmong),
    known.deadEnd.is((db, end) =>
      'number' in end
        ? setStopped(db, end.number, true)
        : endPushes(db, { pushEndpoint: end.endpoint }),
    ),
  ],
})
export class NoticesModule {}
