import { known } from '@hearth/server/access';
import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { isOrWasLicensed } from './current-license';
import { licenseTimeline } from './license-timeline';
import { licenseTodos } from './license-todos';

@Module({})
@Declares({
  todos: [licenseTodos],
  answers: [known.license.is(isOrWasLicensed)],
  timeline: [licenseTimeline],
})
export class LicensesModule {}
