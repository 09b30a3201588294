import type { Section } from '@hearth/contracts';
import { AddButtons, SectionTable } from '@hearth/web/records';
import type { ComponentProps, ReactNode } from 'react';
import { ChildPage } from './ChildPage';

export type ChildSectionProps<S extends Section> = ComponentProps<typeof SectionTable<S>> & {
  askLabel?: string;
  more?: ReactNode;
  above?: ReactNode;
  children?: ReactNode;
};

export function ChildSection<S extends Section>({
  askLabel,
  more,
  above,
  children,
  ...table
}: ChildSectionProps<S>) {
  return (
    <ChildPage
      path={table.section.path}
      actions={
        <>
          {more}
          <AddButtons section={table.section} askLabel={askLabel} />
        </>
      }
    >
      {above}
      <SectionTable {...table} />
      {children}
    </ChildPage>
  );
}
