import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { filedControllers, formTopic } from '../filing/filed-kind';
import { customForms } from './custom-forms';
import { CustomFormsController } from './custom-forms.controller';
import { customTodos } from './todos';

@Module({ controllers: [...filedControllers(customForms), CustomFormsController] })
@Declares({ topics: [formTopic(customForms.kind)], todos: [customTodos] })
export class CustomFormsModule {}
