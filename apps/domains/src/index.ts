export * from './audit-actions';
export * from './audit-schemas';
export * from './notice-kinds';
export * from './notice-schemas';
export * from './menus';
export * from './routes';
export * from './staff-menu';
export * from './topics';
