"""The editor: a page that holds the work, and a server that holds nothing."""
