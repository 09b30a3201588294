/** The id of the person for whom a page makes a call. With anyone else's cookie, the call counts as a visitor's. */
export const AUTHOR_HEADER = 'hearth-author';
