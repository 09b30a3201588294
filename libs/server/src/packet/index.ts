export { packetPart } from './part';
