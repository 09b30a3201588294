import type { Values } from '@hearth/contracts';

export type StoredRow = Values & { id: string; version: number };
