import { courses } from '@hearth/content-management-contract';
import { t } from '@hearth/web';
import { Controls } from '@hearth/web/forms';
import type { ReactNode } from 'react';
import { Sheaf } from '../editor/Sheaf';
import { spanishTab, versionsTab, viewTab, type ItemTab, type Opened } from '../editor/tabs';
import { AnswerKey } from './AnswerKey';
import { CoursePreview } from './CoursePreview';
import { Issued } from './Issued';

const tab = (
  name: string,
  label: string,
  fields: (keyof typeof courses.fields)[],
  below?: ReactNode,
): ItemTab => ({
  name,
  label,
  fields,
  content: (
    <>
      <Sheaf>
        <Controls fields={courses.fields} names={fields} />
      </Sheaf>
      {below}
    </>
  ),
});

export const courseTabs = (opened: Opened): ItemTab[] => [
  tab('course', t('Course'), ['title', 'text', 'credits', 'passPercent', 'repeatMonths', 'sample']),
  tab('modules', t('Modules'), ['modules']),
  tab('questions', t('Questions'), ['questions']),
  { name: 'answers', label: t('Answers'), content: <AnswerKey /> },
  spanishTab(opened),
  tab('groups', t('Allowed groups'), ['states', 'homeTypes', 'beginDate', 'endDate']),
  tab(
    'certificates',
    t('Certificates'),
    ['certificateTitle', 'certificateSigner'],
    opened.item && <Issued course={opened.item} />,
  ),
  viewTab(opened, (item) => <CoursePreview item={item} />),
  versionsTab(opened),
];
