export * from './forms';
export * from './schemas';
