"""The marker that an import keeps in a store until everything is in."""

from twentyone.store.base import CannotOpen, Store
from twentyone.store.ids import id_from

MARKER = f"import:{id_from('import')}"
"""Its body is the checksum of the backup that is being imported."""


async def require_whole(store: Store) -> None:
    if await store.stamp(MARKER):
        raise CannotOpen(
            "An import into this store has not finished. Run it again, with the same file."
        )
