export * from './deliveries';
export * from './fields';
export * from './mail-kinds';
export * from './schemas';
