/** On a read that a page makes while nobody is at it. It does not keep the session alive. */
export const IDLE_HEADER = 'hearth-idle';

/** Tells the application that a session began while it was not running, so what the device keeps may be another's. */
export const UNSEEN_SIGN_IN_COOKIE = 'signed-in-unseen';
