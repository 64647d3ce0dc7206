from tests.support.databases import ann, key, open_store, place, pooled, postgres, store  # noqa: F401
