export * from './actions';
export * from './schemas';
