import { contentKinds, type Saved } from '@hearth/content-management-contract';
import { Loaded, Page, pathQuery, t, useGoTo, useQuery, useUrlState } from '@hearth/web';
import { Column } from '../items/cards';
import { ItemForm, type ItemFormProps } from './ItemForm';
import { Overview, type OverviewProps } from './Overview';
import { DeleteButton, UnpublishButton } from './actions';
import { NEW, urlOf } from './items';
import { Standing } from './standing';

type FormProps = Omit<ItemFormProps, 'item'>;

export const NewItem = (props: FormProps) => (
  <Page title={t('Add {{noun, term}}', { noun: contentKinds[props.kind].noun })}>
    <Column>
      <ItemForm {...props} />
    </Column>
  </Page>
);

function StoredItem({ id, ...props }: FormProps & { id: string }) {
  const { noun, path } = contentKinds[props.kind];
  const goTo = useGoTo();
  const key = { kind: props.kind, id };
  // Never from an earlier visit: an edit begins from what is there now.
  const read = useQuery({ ...pathQuery<Saved>(urlOf(key)), gcTime: 0 });
  const item = read.data;
  return (
    <Page
      title={t('Edit {{noun, term}}', { noun })}
      heading={item?.title}
      lead={item && <Standing item={item} />}
      actions={
        item && (
          <>
            <UnpublishButton item={item} />
            <DeleteButton item={item} onDone={() => goTo(path, { replace: true })} />
          </>
        )
      }
    >
      <Column>
        <Loaded query={read}>{(loaded) => <ItemForm {...props} item={loaded} />}</Loaded>
      </Column>
    </Page>
  );
}

/** Every editor is this: the items of a kind or, with an id in the address, the form of one. */
export function Editor(props: OverviewProps & FormProps) {
  const id = useUrlState().search.get('id');
  if (!id) return <Overview {...props} />;
  return id === NEW ? <NewItem {...props} /> : <StoredItem key={id} id={id} {...props} />;
}
