import { placementEnded, placementRestored, placementStarted } from '@hearth/children-contract';
import { reviewDue } from '@hearth/provider-records-contract';
import { Declares } from '@hearth/server/http';
import { on } from '@hearth/server/outbox';
import { Module } from '@nestjs/common';
import { reviewChore, reviewHomes, reviewPlacement } from './review';

@Module({})
@Declares({
  chores: [reviewChore],
  handlers: [
    on(reviewDue, async (tx, data) => void (await reviewHomes(tx, data))),
    on(placementStarted, reviewPlacement),
    on(placementEnded, reviewPlacement),
    on(placementRestored, reviewPlacement),
  ],
})
export class ReviewModule {}
