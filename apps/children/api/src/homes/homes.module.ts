import { previousChildren, publishedKnownChildren } from '@hearth/children-contract';
import { known } from '@hearth/server/access';
import { Declares, found } from '@hearth/server/http';
import type { DeskTopic } from '@hearth/server/requests';
import { Module } from '@nestjs/common';
import { previousChild } from './home-children';
import { HomeChildrenController } from './home-children.controller';
import { Snapshot } from './snapshot.entity';

const previous: DeskTopic = {
  topic: previousChildren,
  find: async (db, visit, { childId }) => ({
    childId: found(childId ? await previousChild(db, visit, childId) : undefined).id,
  }),
};

@Module({ controllers: [HomeChildrenController] })
@Declares({
  entities: [Snapshot],
  topics: [previous],
  answers: [known.childrenOfHomes.is(publishedKnownChildren)],
})
export class HomeChildrenModule {}
