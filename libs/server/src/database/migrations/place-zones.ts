import { SqlMigration } from '../sql-migration';

export class PlaceZones extends SqlMigration {
  readonly name = 'PlaceZones1798707000001';
  protected readonly sql = `
    ALTER TABLE shared.state_rules ADD time_zones text[] NOT NULL DEFAULT '{America/Chicago}';
    ALTER TABLE shared.state_rules ALTER time_zones DROP DEFAULT;
    UPDATE shared.state_rules SET time_zones = '{America/Chicago,America/Denver}' WHERE state IN ('KS', 'NE');

    CREATE TABLE shared.place_zones (
      state text NOT NULL,
      kind text NOT NULL,
      name text NOT NULL,
      zone text NOT NULL,
      split boolean NOT NULL,
      PRIMARY KEY (state, kind, name)
    );
    INSERT INTO shared.place_zones VALUES ('NE', 'county', 'cherry', 'America/Chicago', true);
    INSERT INTO shared.place_zones
    SELECT state, kind, unnest(names::text[]), 'America/Denver', false FROM (VALUES
      ('KS', 'county', '{greeley, hamilton, sherman, wallace}'),
      ('KS', 'town', '{coolidge, edson, goodland, kanorado, kendall, sharonsprings, syracuse, tribune, wallace, weskan}'),
      ('KS', 'zip', '{67733, 67735, 67741, 67758, 67761, 67762, 67836, 67857, 67878, 67879}'),
      ('NE', 'county', '{arthur, banner, boxbutte, chase, cheyenne, dawes, deuel, dundy, garden, grant, hooker, keith,
        kimball, morrill, perkins, scottsbluff, sheridan, sioux}'),
      ('NE', 'town', '{alliance, angora, arthur, ashby, bayard, benkelman, bigsprings, bingham, bridgeport, broadwater,
        brule, bushnell, chadron, champion, chappell, cody, crawford, dalton, dix, ellsworth, elsie, enders,
        gering, gordon, grant, gurley, haigler, harrisburg, harrison, haysprings, hemingford, hyannis,
        imperial, keystone, kilgore, kimball, lakeside, lemoyne, lewellen, lisco, lodgepole, lyman, madrid,
        marsland, max, mcgrew, melbeta, merriman, minatare, mitchell, morrill, mullen, nenzel, ogallala,
        oshkosh, parks, paxton, potter, rushville, scottsbluff, sidney, venango, wauneta, whiteclay,
        whitman, whitney}'),
      ('NE', 'zip', '{69021, 69023, 69027, 69030, 69033, 69037, 69041, 69045, 69121, 69122, 69125, 69127, 69128, 69129,
        69131, 69133, 69134, 69140, 69141, 69144, 69145, 69146, 69147, 69148, 69149, 69150, 69152, 69153,
        69154, 69155, 69156, 69160, 69162, 69168, 69190, 69211, 69216, 69218, 69219, 69301, 69331, 69333,
        69334, 69335, 69336, 69337, 69339, 69340, 69341, 69343, 69345, 69346, 69347, 69348, 69350, 69351,
        69352, 69353, 69354, 69355, 69356, 69357, 69358, 69360, 69361, 69363, 69365, 69366, 69367}')
    ) mountain (state, kind, names);

    -- Not in SQL, which would be planned again wherever a view names it.
    CREATE FUNCTION shared.agency_today() RETURNS date LANGUAGE plpgsql STABLE PARALLEL SAFE AS $$
      BEGIN RETURN (SELECT (now() AT TIME ZONE time_zone)::date FROM shared.agency_settings); END
    $$;`;
}
