import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { formSearches } from './form-searches';

@Module({})
@Declares({ search: formSearches })
export class SearchModule {}
