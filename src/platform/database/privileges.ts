import pg from 'pg';

/**
 * A statement that closes `tables` of the current schema, their sequences and the queue's to PUBLIC and to every
 * role that is granted new tables by default. Some hosts publish tables that way, to an anonymous role of their
 * HTTP API. Grants to other roles stay, and so do those of tables that this role does not own.
 */
export function revokeAutomaticGrants(tables: readonly string[]): string {
  return `DO $$ DECLARE revocation text; BEGIN
  FOR revocation IN
    WITH ours AS (
      SELECT pg_class.oid FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
      WHERE nspname = 'bullmq'
        OR nspname = current_schema() AND relname = ANY (ARRAY[${tables.map(pg.escapeLiteral).join(', ')}]::text[])
    ), automatic AS (
      SELECT defaclnamespace AS namespace, (aclexplode(defaclacl)).grantee FROM pg_default_acl
      WHERE defaclobjtype IN ('r', 'S')
    )
    SELECT DISTINCT format('REVOKE ALL ON %s FROM %s CASCADE', pg_class.oid::regclass,
      CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END)
    FROM pg_class, aclexplode(relacl)
    WHERE (pg_class.oid IN (TABLE ours) OR relkind = 'S' AND pg_class.oid IN (
        SELECT objid FROM pg_depend WHERE classid = 'pg_class'::regclass AND refobjid IN (TABLE ours)))
      AND pg_has_role(relowner, 'USAGE') AND grantee <> relowner
      AND (grantee = 0 OR grantee IN (SELECT grantee FROM automatic WHERE namespace IN (0, relnamespace)))
  LOOP EXECUTE revocation; END LOOP;
END $$;`;
}
