export * from './fields';
export * from './mail-kinds';
export * from './schemas';
