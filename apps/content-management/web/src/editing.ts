export * from './editor/screens';
