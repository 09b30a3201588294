import Stack from '@mui/material/Stack';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import { useId, type ReactNode } from 'react';
import { useUrlState } from '../navigation/url-state';

interface TabBarProps {
  label: string;
  tabs: { name: string; label: string }[];
  /** The name of the open tab. Choosing another puts it in the address as `tab`. */
  current: string;
  /** The parameter to use in place of `tab`. */
  parameter?: string;
  children: ReactNode;
}

/** On a phone the tabs wrap, since nobody looks for one that is scrolled out of sight. */
const wrapping = {
  borderBottom: 1,
  borderColor: 'divider',
  mt: -1,
  '& [role=tablist]': { flexWrap: 'wrap' },
  '& [role=tab]': { maxWidth: '100%' },
  '& [aria-selected=true]': { boxShadow: 'inset 0 -2px' },
  '& .MuiTabs-indicator': { display: 'none' },
};

export function TabBar({ label, tabs, current, parameter = 'tab', children }: TabBarProps) {
  const { change } = useUrlState();
  const id = useId();
  return (
    <>
      <Tabs
        aria-label={label}
        value={current}
        onChange={(_event, tab: string) =>
          change({ [parameter]: tab, page: null, sort: null, order: null })
        }
        sx={wrapping}
      >
        {tabs.map((tab) => (
          <Tab
            key={tab.name}
            id={id + tab.name}
            value={tab.name}
            label={tab.label}
            aria-controls={id}
          />
        ))}
      </Tabs>
      <Stack role="tabpanel" id={id} aria-labelledby={id + current} spacing={2} useFlexGap>
        {children}
      </Stack>
    </>
  );
}
