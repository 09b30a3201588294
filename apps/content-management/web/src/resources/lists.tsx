import {
  contentKinds,
  documentTypes,
  editPermission,
  type DocumentType,
  type KindName,
} from '@hearth/content-management-contract';
import { can, type LookupList } from '@hearth/contracts';
import {
  Button,
  CallerContext,
  Empty,
  Inline,
  lookupsQuery,
  SelectInput,
  t,
  term,
  useQuery,
  useUrlState,
} from '@hearth/web';
import { Grid } from '@hearth/web/lists';
import { use } from 'react';
import { DeleteButton } from '../editor/actions';
import { Listing, ReaderPage } from '../items/Listing';
import { TeaserCard, WholeCard } from '../items/cards';

function TypeFilter({ list }: { list: LookupList }) {
  const { search, change } = useUrlState();
  const types = useQuery(lookupsQuery).data?.[list] ?? [];
  return (
    <Grid sx={{ maxWidth: '20rem' }}>
      <SelectInput
        label={t('Type')}
        value={search.get('type') ?? ''}
        onChange={({ target }) => change({ type: target.value, page: null }, { replace: true })}
        options={[
          { value: '', label: t('All') },
          ...types.map(({ value }) => ({ value, label: term(value) })),
        ]}
      />
    </Grid>
  );
}

interface KindListProps {
  kind: KindName;
  title?: string;
  category?: string;
  card?: typeof TeaserCard;
}

function KindList({ kind: name, title, category, card: ItemCard = WholeCard }: KindListProps) {
  const kind = contentKinds[name];
  const caller = use(CallerContext);
  const edits = caller && can(caller, editPermission(kind));
  const type = useUrlState().search.get('type') ?? undefined;
  const typeField = kind.fields['category'];
  return (
    <ReaderPage
      title={t(title ?? kind.title)}
      actions={
        edits && (
          <Button variant="outlined" href={kind.path}>
            {t('Edit')}
          </Button>
        )
      }
    >
      {caller && typeField?.kind === 'lookup' && <TypeFilter list={typeField.list} />}
      <Listing
        of={{ kind: name, category: category ?? type }}
        empty={
          <Empty title={t('Nothing here yet')}>
            {type
              ? t('Try another type.')
              : t('What the agency publishes for you will appear here.')}
          </Empty>
        }
      >
        {(items) =>
          items.map((item) => (
            <ItemCard key={item.id} item={item}>
              {edits && (
                <Inline sx={{ justifyContent: 'flex-end' }}>
                  <DeleteButton item={item} />
                </Inline>
              )}
            </ItemCard>
          ))
        }
      </Listing>
    </ReaderPage>
  );
}

const Documents = ({ type }: { type: DocumentType }) => (
  <KindList kind="documents" category={type} title={documentTypes[type]} />
);

export const Handbook = () => <Documents type="parenthandbook" />;
export const PaymentSchedule = () => <Documents type="paymentschedule" />;
export const Regulations = () => <Documents type="fosterhomeregulation" />;
export const Announcements = () => <KindList kind="announcements" card={TeaserCard} />;
export const Newsletters = () => <KindList kind="newsletters" />;
export const Recognition = () => <KindList kind="recognition" />;
export const Updates = () => <KindList kind="updates" />;
export const AdoptionContacts = () => <KindList kind="contacts" />;
export const Forms = () => <KindList kind="forms" />;
