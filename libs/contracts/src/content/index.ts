export * from './rich-text';
export * from './web-address';
