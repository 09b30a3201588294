import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { StoredOpening } from './opening.entity';
import { OpeningsController } from './openings.controller';
import { openingTodos } from './review-openings';

@Module({ controllers: [OpeningsController] })
@Declares({ entities: [StoredOpening], todos: [openingTodos] })
export class OpeningsModule {}
