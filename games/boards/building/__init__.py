"""What the tables of Klondike and FreeCell share."""
