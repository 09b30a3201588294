export const PACKET_HOMES = 50;
