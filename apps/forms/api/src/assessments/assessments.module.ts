import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { filedControllers, formTopic } from '../filing/filed-kind';
import { assessments, assessmentTodos } from './assessments';

@Module({ controllers: filedControllers(assessments) })
@Declares({
  entities: [assessments.entity],
  topics: [formTopic(assessments)],
  todos: [assessmentTodos],
})
export class AssessmentsModule {}
