import { itemPath, type Saved } from '@hearth/content-management-contract';
import { Link, t, useUrlState } from '@hearth/web';
import { courseTabs } from '../course-editor/course-tabs';
import { CopyLink } from '../published/CopyLink';
import { Editor, NewItem } from './Editor';
import { Month } from './Month';

export const Announcements = () => <Editor kind="announcements" />;
export const Slides = () => <Editor kind="slides" />;
export const Links = () => <Editor kind="links" />;
export const Newsletters = () => <Editor kind="newsletters" />;
export const Documents = () => <Editor kind="documents" />;
export const Recognition = () => <Editor kind="recognition" />;
export const Updates = () => <Editor kind="updates" />;
export const Pages = () => <Editor kind="pages" />;
export const HelpSections = () => <Editor kind="help" />;
export const Courses = () => <Editor kind="courses" tabsOf={courseTabs} />;

export const Contacts = () => <Editor kind="contacts" />;
export const ContactForm = () =>
  useUrlState().search.has('id') ? <Contacts /> : <NewItem kind="contacts" />;

const month = () => ({ name: 'month', label: t('Month'), content: <Month /> });
export const Calendar = () => <Editor kind="events" view={month()} />;
export const EventView = () => <Editor kind="events" view={month()} firstTab="view" />;

export const Forms = () => (
  <Editor
    kind="forms"
    table={{ actions: ({ id, title }) => <CopyLink path={itemPath(id)} about={title} /> }}
  />
);

const addressOf = ({ id }: Saved) => `/api/content-management/published/${id}/file`;

export const CarouselDocuments = () => (
  <Editor
    kind="carousel-documents"
    table={{
      columns: [
        { label: t('ID'), cell: ({ number }) => number },
        {
          label: t('Address, for a slide’s button'),
          cell: (item) => (
            <Link href={addressOf(item)} sx={{ overflowWrap: 'anywhere' }}>
              {addressOf(item)}
            </Link>
          ),
        },
      ],
      actions: (item) => <CopyLink path={addressOf(item)} about={item.title} />,
    }}
  />
);
