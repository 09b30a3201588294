import { pdfSealed } from '@hearth/agreements-contract';
import { Declares } from '@hearth/server/http';
import { on } from '@hearth/server/outbox';
import { Module } from '@nestjs/common';
import { keepSeal } from './completing';
import { VerifyController } from './verify.controller';

@Module({ controllers: [VerifyController] })
@Declares({ handlers: [on(pdfSealed, keepSeal)] })
export class RecordModule {}
