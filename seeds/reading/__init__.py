"""Rule files and card lists, read as people save them."""
