import * as agreements from './agreements';
import * as content from './content';
import * as records from './records';

const parts = [records, agreements, content];

export const tours = Object.assign({}, ...parts.map((part) => part.tours));
export const needingAnId = Object.assign(
  {},
  ...[records, agreements].map((part) => part.needingAnId),
);
