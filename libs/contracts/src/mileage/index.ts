export * from './claim';
export * from './rules';
export * from './schemas';
export * from './statements';
