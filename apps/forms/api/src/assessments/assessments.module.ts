import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { filedControllers, filingOf, formTopic } from '../filing/filed-kind';
import { assessments, assessmentTodos } from './assessments';

@Module({ controllers: filedControllers(filingOf(assessments)) })
@Declares({
  topics: [formTopic('assessments')],
  todos: [assessmentTodos],
})
export class AssessmentsModule {}
