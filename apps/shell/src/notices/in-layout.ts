// What every signed-in screen has of notices, and the sign-in page need not load.
export { Asking } from './Asking';
export { Bell } from './Bell';
