import { publishedStaff } from '@hearth/gateway-contract';
import { known } from '@hearth/server/access';
import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { FiguresController } from './figures.controller';

@Module({ controllers: [FiguresController] })
@Declares({ answers: [known.staff.is(publishedStaff)] })
export class FiguresModule {}
