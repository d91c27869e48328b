"""One player in several browsers, without an account."""
