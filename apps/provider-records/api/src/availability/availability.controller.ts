import {
  availabilitySchema,
  SET_AVAILABILITY,
  type Availability,
} from '@hearth/provider-records-contract';
import { CurrentVisit, type HomeVisit } from '@hearth/server/access';
import { Operation, refuse } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { changeRow } from '@hearth/server/sections';
import { Body, Controller, Put } from '@nestjs/common';
import { homes } from '../tables';

@Controller('providers/:providerId/availability')
export class AvailabilityController {
  constructor(private readonly platform: Platform) {}

  @Put()
  @Operation({
    id: 'providers.availability',
    summary: "Say whether a home takes children. The version is that of the home's record.",
    access: SET_AVAILABILITY,
  })
  async set(
    @CurrentVisit() visit: HomeVisit,
    @Body({ schema: availabilitySchema }) body: Availability,
  ) {
    if (body.notUntil && body.notUntil <= visit.home.today)
      throw refuse('notUntil', 'Enter a date after today');
    await this.platform.db.transaction((tx) => changeRow(tx, homes, visit, visit.home.id, body));
  }
}
