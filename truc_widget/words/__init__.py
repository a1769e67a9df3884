"""The message catalogs, and all that puts a value or an error into words. It knows no rule."""
