import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { courtTodos } from './court-dates';

@Module({})
@Declares({ todos: [courtTodos] })
export class CourtModule {}
