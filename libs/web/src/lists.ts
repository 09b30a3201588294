// The little that a family's first screen and the public site need beyond the core, so that they open without the tables and the dialogs.
export { DownloadButton } from './files/DownloadButton';
export { useOpenForm } from './sections/open-form';
export { useAsks } from './sections/owner';
export { Pager } from './tables/Pager';
export { TodoList } from './todos/TodoList';
export { urgency } from './todos/urgency';
export { ActionButton } from './ui/ActionButton';
export { singleClicks } from './ui/clicks';
export { Grid } from './ui/Grid';
export { LinkList } from './ui/LinkList';
export { LinkRow } from './ui/LinkRow';
