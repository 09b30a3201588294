import { known } from '@hearth/server/access';
import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { isOrWasLicensed } from './current-license';
import { licenseTimeline, suspensionTimeline } from './license-timeline';
import { licenseTodos } from './license-todos';
import { suspendedTodos } from './suspended-todos';

@Module({})
@Declares({
  todos: [licenseTodos, suspendedTodos],
  answers: [known.license.is(isOrWasLicensed)],
  timeline: [licenseTimeline, suspensionTimeline],
})
export class LicensesModule {}
