"""The SQL for each table of `schema.sql`."""
