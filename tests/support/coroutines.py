"""Running the server's own coroutines in a test."""

import asyncio
from concurrent.futures import ThreadPoolExecutor


def finish(coroutine):
    """In another thread, since after a browser test this one has Playwright's event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
