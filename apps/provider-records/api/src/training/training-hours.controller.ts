import { trainingProgressListSchema } from '@hearth/contracts';
import { CurrentVisit, Operation, Platform, type HomeVisit } from '@hearth/server';
import { Controller, Get } from '@nestjs/common';
import { trainingProgress } from './training-hours';

@Controller('providers/:providerId/training-hours')
export class TrainingHoursController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'training.hours',
    summary: "Each caregiver's hours this training year, against the state's rule",
    access: 'records:read',
    response: trainingProgressListSchema,
  })
  async hours(@CurrentVisit() { home }: HomeVisit) {
    return { items: await trainingProgress(this.platform.db.manager, home.id) };
  }
}
