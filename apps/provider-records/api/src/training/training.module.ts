import { coursePassed } from '@hearth/content-management-contract';
import { Declares } from '@hearth/server/http';
import { on } from '@hearth/server/outbox';
import { Module } from '@nestjs/common';
import { creditCourse } from './course-credit';
import { trainingTodos } from './training-hours';
import { TrainingHoursController } from './training-hours.controller';
import { trainingTimeline } from './training-timeline';

@Module({ controllers: [TrainingHoursController] })
@Declares({
  todos: [trainingTodos],
  handlers: [on(coursePassed, creditCourse)],
  timeline: [trainingTimeline],
})
export class TrainingModule {}
