export * from './assessment';
export * from './daily-log';
export * from './form';
export * from './incident';
export * from './kinds';
export * from './schemas';
