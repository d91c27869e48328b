from concurrent.futures import ThreadPoolExecutor
from threading import Barrier


def at_once(*calls):
    """Starts the calls at the same moment, and returns their results."""
    start = Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def press(visitor, form="play", **fields):
    """A call for `at_once`. The page is parsed beforehand, so that the posts really overlap."""
    page = visitor.page
    page.form(form)
    return lambda: visitor.submit(form, on=page, htmx=True, **fields)
