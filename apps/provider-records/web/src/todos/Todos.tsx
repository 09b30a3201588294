import { Page, t } from '@hearth/web';
import { TodoList } from '@hearth/web/lists';

export const Todos = () => (
  <Page title={t('To do')}>
    <TodoList />
  </Page>
);
