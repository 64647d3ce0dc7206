"""One module a page. Each has a function, which app.py lists."""
