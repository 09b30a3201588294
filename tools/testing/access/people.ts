export const caseworkers = ['field', 'adminstaff', 'admin'];
export const childReaders = [...caseworkers, 'it'];
export const readers = [...childReaders, 'contracts'];
export const staff = [...readers, 'editor'];
export const families = ['foster', 'kinship'];
export const signedIn = [...staff, ...families];
export const everyone = [...signedIn, 'visitor'];
