export const POISON_HELP = '(800) 222-1222';
