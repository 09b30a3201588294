import { Page, t } from '@hearth/web';
import { TodoList } from './TodoList';

export const Todos = () => (
  <Page title={t('To do')}>
    <TodoList />
  </Page>
);
