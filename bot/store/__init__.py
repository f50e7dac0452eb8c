"""Tables, queries and migrations. A query is a plain function of a connection."""
