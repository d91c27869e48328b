<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{% for entry in entries %}{% for location in entry.values %}
  <url>
    <loc>{{ location }}</loc>
    {% for code, link in entry.items %}<xhtml:link rel="alternate" hreflang="{{ code }}" href="{{ link }}"/>{% endfor %}
  </url>
{% endfor %}{% endfor %}</urlset>
