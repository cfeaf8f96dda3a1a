"""All the SQL, and the export format."""
