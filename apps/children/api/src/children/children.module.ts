import { publishedChildren, publishedWaiting } from '@hearth/children-contract';
import { known } from '@hearth/server/access';
import { uploadsController } from '@hearth/server/files';
import { Declares } from '@hearth/server/http';
import { tableTopic } from '@hearth/server/requests';
import { scopes } from '@hearth/server/sections';
import { transferControllers } from '@hearth/server/transfer';
import { Module } from '@nestjs/common';
import { childTable } from '../tables';
import { childController } from './child.controller';
import { ChildrenController } from './children.controller';

@Module({
  controllers: [
    ChildrenController,
    childController(scopes.childInHome),
    childController(scopes.child),
    uploadsController('child', scopes.child.path, scopes.child.write),
    ...transferControllers(childTable),
  ],
})
@Declares({
  tables: [childTable],
  topics: [tableTopic(childTable)],
  answers: [known.children.is(publishedChildren), known.waiting.is(publishedWaiting)],
})
export class ChildrenModule {}
