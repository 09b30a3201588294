import { contentKinds, EDIT_DOWNLOADS, kindNames } from '@hearth/content-management-contract';
import { forPages, uploadsController } from '@hearth/server/files';
import { Module } from '@nestjs/common';
import { arrangingController } from './arranging.controller';
import { editingController } from './editing.controller';

const arranged = kindNames.filter((name) => contentKinds[name].order.startsWith('chosen'));

@Module({
  controllers: [
    ...kindNames.map(editingController),
    ...arranged.map(arrangingController),
    uploadsController('content', 'edit', EDIT_DOWNLOADS, forPages),
  ],
})
export class EditingModule {}
