import { Declares } from '@hearth/server/http';
import { scopes } from '@hearth/server/sections';
import { transferControllers } from '@hearth/server/transfer';
import { Module } from '@nestjs/common';

import { tellOfImport } from '../homes/tell-of-import';
import { keepsOwnEntries } from './check-import';

import { doseTimeline } from './dose-timeline';
import { DosesController } from './doses.controller';
import { medicationPacket } from './medication-packet';
import { medicationTodos } from './medication-todos';
import {
  countTable,
  doseTable,
  MonthSignature,
  orderTable,
  Reminded,
  SentAlert,
  StoredAddendum,
} from './medication.tables';
import { INSTRUCTIONS, orderRules } from './ordering';
import { KeepingController, OrderingController, recordController } from './record.controllers';
import { reportRules } from './reports';
import { watchChores } from './watch';

const tables = [doseTable, countTable];
// The rules read the tables, so they cannot be part of their declarations.
Object.assign(orderTable, orderRules, reportRules);
orderTable.afterImport = tellOfImport({
  title: { text: 'A medication has changed' },
  facts: INSTRUCTIONS,
});
for (const table of tables) table.checkImport = keepsOwnEntries(table);

@Module({
  controllers: [
    DosesController,
    KeepingController,
    OrderingController,
    recordController(scopes.childInHome),
    recordController(scopes.child),
    ...tables.flatMap((table) => transferControllers(table)),
  ],
})
@Declares({
  tables,
  entities: [StoredAddendum, MonthSignature, Reminded, SentAlert],
  todos: [medicationTodos],
  chores: watchChores,
  packet: [medicationPacket],
  timeline: [doseTimeline],
})
export class MedicationsModule {}
