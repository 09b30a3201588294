export { packetPart, type PartRead } from './part';
