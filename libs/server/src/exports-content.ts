export { forPages } from './files/uploads';
export { fieldErrors } from './http/problem';
