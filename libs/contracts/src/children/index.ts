export * from './child-sections';
export * from './emergency-fields';
export * from './emergency-schemas';
export * from './placement-sections';
export * from './schemas';
export * from './tabs';
