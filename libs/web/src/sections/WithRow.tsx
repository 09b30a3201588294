import type { Row, Section } from '@hearth/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from '../ui/states';
import { useOwner } from './owner';
import { rowQuery } from './rows';

interface WithRowProps {
  section: Section;
  id: string;
  children: (row: Row) => ReactNode;
}

export function WithRow({ section, id, children }: WithRowProps) {
  return <Loaded query={useQuery(rowQuery(section, useOwner(), id))}>{children}</Loaded>;
}
