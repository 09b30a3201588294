// `field` is the worker of `foster` and `kinship`, and `supervisor` is theirs. `auditor` reads the home of `foster`.
export const caseworkers = ['field', 'supervisor', 'adminstaff', 'admin'];
export const childReaders = [...caseworkers, 'auditor'];
export const readers = [...childReaders, 'it', 'contracts'];
export const signedIn = [...readers, 'editor', 'foster', 'kinship'];
export const families = ['foster', 'kinship'];
export const everyone = [...signedIn, 'visitor'];

export const butAuditor = (logins) => logins.filter((login) => login !== 'auditor');
export const staff = butAuditor([...readers, 'editor']);
