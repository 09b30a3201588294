export { listTodos, type TodoSource } from './todos';
