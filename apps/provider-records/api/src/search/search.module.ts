import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { homeSearches } from './home-searches';

@Module({})
@Declares({ search: homeSearches })
export class SearchModule {}
