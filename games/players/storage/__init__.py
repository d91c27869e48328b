"""What sessions and tables of friends share in how they are stored."""
