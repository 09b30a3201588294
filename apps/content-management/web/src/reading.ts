export { FrontPage } from './front-page/FrontPage';
export { AnnouncementDetail, AnyItem, EventDetail } from './resources/Detail';
export { Events } from './resources/Events';
export { Help } from './resources/Help';
export * from './resources/lists';
export { Search } from './resources/Search';
export * from './resources/text-pages';
