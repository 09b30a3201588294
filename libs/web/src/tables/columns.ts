import type { ReactNode } from 'react';

export interface TableColumn<Item> {
  label: string;
  /** A card leaves out a column whose cell is null. */
  cell: (item: Item) => ReactNode;
  /** The name that the API sorts this column by. */
  sort?: string;
  /** Names the row, and titles its card. Without one, the first column does. */
  heading?: boolean;
}

export interface ListProps<Item> {
  label: string;
  columns: TableColumn<Item>[];
  items: Item[];
  actions?: (item: Item) => ReactNode;
}

export const headingOf = <Item>(columns: TableColumn<Item>[]) =>
  columns.find((column) => column.heading) ?? columns[0];
