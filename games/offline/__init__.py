"""Pages that outlast a lost connection. The browser's side is static/js/keeping.js."""
