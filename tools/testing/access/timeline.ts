import { childReaders, readers } from './people';

export const rules = [
  [/^GET \/((child|children|agreements)\/.*|[\w-]+\/)timeline$/, childReaders],
  [/\/timeline$/, readers],
];

export const searches = [[/^GET \/[\w-]+\/timeline$/, ({ childId }) => `childId=${childId}`]];
