/** On a read that a page makes while nobody is at it. It does not keep the session alive. */
export const IDLE_HEADER = 'hearth-idle';
