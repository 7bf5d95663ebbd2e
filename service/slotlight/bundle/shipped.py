"""The models that ship in the package, by name."""

import os
from pathlib import Path

from slotlight.bundle.archive import SHIPPED


def located(bundle: str | os.PathLike[str] | None) -> Path:
    """A shipped model's name, such as home-en, stands for its bundle. None is the default one."""
    if bundle is None:
        return SHIPPED
    shipped = {file.stem: file for file in SHIPPED.parent.glob(f"*{SHIPPED.suffix}")}
    return Path(bundle) if Path(bundle).is_file() else shipped.get(os.fspath(bundle), Path(bundle))
