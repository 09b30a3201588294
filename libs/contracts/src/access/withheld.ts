/** In place of what a reader may not read. */
export const WITHHELD = 'Someone else has to read this one. Ask an Admin.';
