export * from './agency-sections';
export * from './care-sections';
export * from './home-sections';
export * from './licensing-sections';
export * from './schemas';
export * from './sections';
