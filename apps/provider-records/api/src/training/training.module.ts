import { coursePassed } from '@hearth/content-management-contract';
import { Declares } from '@hearth/server/http';
import { on } from '@hearth/server/outbox';
import { Module } from '@nestjs/common';
import { creditCourse } from './course-credit';
import { trainingTodos } from './training-hours';
import { TrainingHoursController } from './training-hours.controller';

@Module({ controllers: [TrainingHoursController] })
@Declares({ todos: [trainingTodos], handlers: [on(coursePassed, creditCourse)] })
export class TrainingModule {}
