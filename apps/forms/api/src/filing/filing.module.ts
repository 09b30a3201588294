import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { CompletedForm, Note, StoredDraft } from './entities';
import { FillingController } from './filling.controller';
import { formTimeline } from './form-timeline';
import { draftTodos, reviewTodos } from './todos';

@Module({ controllers: [FillingController] })
@Declares({
  entities: [StoredDraft, CompletedForm, Note],
  todos: [reviewTodos, draftTodos],
  timeline: formTimeline,
})
export class FilingModule {}
