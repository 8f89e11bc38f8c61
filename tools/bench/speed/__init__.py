"""The built site beside an earlier release, stock PyScript and a plain page. See docs/speed.md."""
