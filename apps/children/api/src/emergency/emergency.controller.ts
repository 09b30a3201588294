import {
  emergencyOutcomeSchema,
  emergencySchema,
  onRecordQuery,
  onRecordSchema,
  type Emergency,
  type OnRecordQuery,
} from '@hearth/children-contract';
import { EDIT_RECORDS } from '@hearth/contracts';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Post } from '@nestjs/common';
import { placeInEmergency } from './emergency';
import { findOnRecord } from './on-record';

const access = EDIT_RECORDS;

@Controller('emergency-placements')
export class EmergencyController {
  constructor(private readonly platform: Platform) {}

  @Post('on-record')
  @Operation({
    id: 'emergency.onRecord',
    summary:
      'Find a home by email or phone, and children by client ID or by name and date of birth',
    access,
    response: onRecordSchema,
  })
  onRecord(@CurrentVisit() visit: Visit, @Body({ schema: onRecordQuery }) body: OnRecordQuery) {
    return findOnRecord(this.platform.db.manager, visit, body);
  }

  @Post()
  @Operation({
    id: 'emergency.place',
    summary: 'Place several children, new or on record, in one home today',
    access,
    response: emergencyOutcomeSchema,
  })
  place(@CurrentVisit() visit: Visit, @Body({ schema: emergencySchema }) body: Emergency) {
    return this.platform.db.transaction((tx) => placeInEmergency(tx, visit, body));
  }
}
