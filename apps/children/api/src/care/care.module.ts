import { Module } from '@nestjs/common';
import { tellOfImport } from '../homes/tell-of-import';
import { tableOf } from '../tables';
import { CardsController } from './cards.controller';
import { tellOfWrite, watched } from './tell-carers';

// They read the tables, so they cannot be part of their declarations.
for (const one of watched)
  Object.assign(tableOf(one.section), {
    afterWrite: tellOfWrite(one),
    afterImport: tellOfImport(one),
  });

@Module({ controllers: [CardsController] })
export class CareModule {}
