from tests.support.databases import key, open_store, place, postgres, store  # noqa: F401
