export { todoSource, type TodoSource, type Viewer } from './source';
export { listTodos } from './todos';
