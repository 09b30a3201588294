import * as content from './content';
import * as records from './records';

const parts = [records, content];

export const tours = Object.assign({}, ...parts.map((part) => part.tours));
export const needingAnId = Object.assign({}, ...parts.map((part) => part.needingAnId));
