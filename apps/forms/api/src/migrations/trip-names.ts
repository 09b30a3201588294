import { SqlMigration } from '@hearth/server/database';

/**
 * A trip's children were one text, joined by commas. It is taken apart by the first way that gives
 * one name for each child: at every comma, by the children's present names, or at every comma but
 * that before a suffix. If none does, the text stays whole.
 */
export class TripNames extends SqlMigration {
  readonly name = 'TripNames1798562001000';

  protected readonly sql = `
    ALTER TABLE forms.trips ADD child_names text[];
    UPDATE forms.trips SET child_names = CASE
      WHEN cardinality(child_ids) = 1 THEN ARRAY[children]
      ELSE coalesce((
        SELECT names FROM (VALUES
          (1, string_to_array(children, ', ')),
          (2, ARRAY(
            SELECT name FROM children.published_children child WHERE child.id = ANY(child_ids)
            ORDER BY strpos(trips.children, name), length(name)
          )),
          (3, regexp_split_to_array(children, ', (?!(Jr|Sr|II|III|IV)\\.?(,|$))', 'i'))
        ) reading (rank, names)
        WHERE cardinality(names) = cardinality(child_ids) AND array_to_string(names, ', ') = children
        ORDER BY rank LIMIT 1
      ), ARRAY[children])
    END;
    ALTER TABLE forms.trips ALTER child_names SET NOT NULL, DROP children;
  `;
}
