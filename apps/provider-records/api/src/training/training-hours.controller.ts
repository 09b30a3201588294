import { READ_RECORDS } from '@hearth/contracts';
import { trainingProgressListSchema } from '@hearth/provider-records-contract';
import { CurrentVisit, type HomeVisit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Controller, Get } from '@nestjs/common';
import { trainingProgress } from './training-hours';

@Controller('providers/:providerId/training-hours')
export class TrainingHoursController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'training.hours',
    summary: "Each caregiver's hours this training year, against the state's rule",
    access: READ_RECORDS,
    response: trainingProgressListSchema,
  })
  async hours(@CurrentVisit() { home }: HomeVisit) {
    return { items: await trainingProgress(this.platform.db.manager, home.id) };
  }
}
