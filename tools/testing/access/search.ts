import { childReaders, readers } from './people';

export const rules = [
  [/^GET \/(children|agreements)\/search$/, childReaders],
  [/^GET (\/[\w-]+)?\/search$/, readers],
];

export const searches = [
  [/^GET \/agreements\/search$/, () => 'words=pa1'],
  [/^GET \/provider-records\/search$/, () => 'words=okaf'],
  [/^GET (\/[\w-]+)?\/search$/, () => 'words=mateo'],
];
