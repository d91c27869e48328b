"""Generated figures, as the pages read them."""
