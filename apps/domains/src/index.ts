export * from './audit-actions';
export * from './audit-schemas';
export * from './mail-kinds';
export * from './mail-schemas';
export * from './menus';
export * from './routes';
export * from './topics';
