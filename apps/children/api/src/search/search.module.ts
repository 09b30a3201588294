import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { childSearches } from './child-searches';

@Module({})
@Declares({ search: childSearches })
export class SearchModule {}
