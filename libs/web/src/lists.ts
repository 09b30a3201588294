// The little that a family's first screen needs beyond the core, so that it opens without the tables and the dialogs.
export { useOpenForm } from './sections/open-form';
export { useAsks } from './sections/owner';
export { TodoList } from './todos/TodoList';
export { urgency } from './todos/urgency';
export { ActionButton } from './ui/ActionButton';
export { singleClicks } from './ui/clicks';
export { LinkRow } from './ui/LinkRow';
