export { todoSource, type Audience, type TodoSource, type Viewer } from './source';
export { listTodos } from './todos';
