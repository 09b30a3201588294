export * from './child-sections';
export * from './placement-sections';
export * from './schemas';
export * from './tabs';
