import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { licenseTodos } from './license-todos';

@Module({})
@Declares({ todos: [licenseTodos] })
export class LicensesModule {}
