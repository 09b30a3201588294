import { defineService } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { EditingModule } from './editing/editing.module';
import { ItemsModule } from './items/items.module';
import { migrations } from './migrations';
import { ReadingModule } from './reading/reading.module';
import { TrainingModule } from './training/training.module';

@Module({ imports: [ItemsModule, ReadingModule, EditingModule, TrainingModule] })
class ContentServiceModule {}

export const contentService = defineService({
  name: 'content-management',
  module: ContentServiceModule,
  migrations,
});
