"""What marketplaces read: each token's media, and its metadata for ERC-721 and for TZIP-21."""

import io
import json
import re
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from ...traits import Traits
from ..batch.record import Record
from ..lab import CONVERTED_TO
from .exhibition import CuratedWork, Exhibition

TOKENS = "tokens"
_IMAGES = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".gif": "gif", ".webp": "webp"}
_FILMS = (".mp4", ".webm")
_LARGEST_SIDE = 4096
_WALLET_THUMBNAIL = 350
"""The most that TZIP-21 recommends."""


def as_base_uri(typed: str) -> str:
    if not re.fullmatch(r"(https?|ipfs|ar)://[A-Za-z0-9][\w.~:/@!$&'()*+,;=%-]*", typed, re.ASCII):
        raise ValueError(
            f"{typed!r} is not the address of a folder; write it like ipfs://CID or https://example.org/media"
        )
    return typed.rstrip("/") + "/"


def media_of(record: Record) -> tuple[str, str | None]:
    """A picture of the work that browsers show and, for a video, a film that they play."""
    if record.preview.endswith(_FILMS):
        return record.thumbnail, record.preview
    output = record.output
    is_print = output.get("paper") or CONVERTED_TO in output or max(output["size"]) > _LARGEST_SIDE
    shows = Path(record.work).suffix in _IMAGES and not is_print and len(record.prints) == 1
    return record.work if shows else record.preview, None


def opensea_metadata(
    title: str, label: str, record: Record, traits: Traits, image: str, film: str | None
) -> dict[str, object]:
    """ERC-721's three keys, with those that OpenSea adds."""
    mark = re.sub(r"^((AP )?\d+)/\d+$", r"\1", label)
    return {
        "name": f"{title} {'#' if mark.isdecimal() else ''}{mark}",
        "description": f"Grown from the seed {record.recipe.seed} of the piece {record.recipe.piece}.",
        "image": image,
        **({"animation_url": film} if film else {}),
        "attributes": [{"trait_type": name, "value": value} for name, value in traits.items()],
        "seed": record.recipe.seed,
        "fingerprint": record.fingerprint,
    }


def token_files(
    exhibition: Exhibition, folder: Path, base_uri: str | None
) -> Iterator[tuple[str, bytes | Path]]:
    """The media do not depend on the address, which on IPFS depends on them."""
    for work in exhibition.works:
        token, (image, film) = _token_of(work, exhibition), media_of(work.record)
        thumbnail = f"{token}-thumbnail.jpg"
        names = {file: f"{token}{Path(file).suffix}" for file in (film, image) if file}
        yield from ((f"{TOKENS}/media/{name}", folder / file) for file, name in names.items())
        yield f"{TOKENS}/media/{thumbnail}", _wallet_thumbnail(folder / work.record.thumbnail)
        if base_uri:
            uris = {file: base_uri + name for file, name in names.items()}
            erc721 = opensea_metadata(
                exhibition.title, work.order.label, work.record, work.traits, uris[image], film and uris[film]
            )
            # Some contracts add .json to baseURI + tokenId, and some do not.
            yield from ((f"{TOKENS}/erc721/{token}{ending}", _as_json(erc721)) for ending in ("", ".json"))
            tzip21 = _tzip21(erc721, work.traits, list(uris.values()), base_uri + thumbnail)
            yield f"{TOKENS}/tzip21/{token}.json", _as_json(tzip21)


def _token_of(work: CuratedWork, exhibition: Exhibition) -> int:
    """A work's number. Proofs follow the last number that the edition will have."""
    own = int(work.order.label.removeprefix("AP ").partition("/")[0])
    return own + (exhibition.show.size if work.order.is_proof else 0)


def _tzip21(erc721: dict[str, object], traits: Traits, uris: list[str], thumbnail: str) -> dict[str, object]:
    """Its attributes have other keys than OpenSea's, and allow no more, so one file cannot serve both."""
    return {
        **{key: erc721[key] for key in ("name", "description", "seed", "fingerprint")},
        "decimals": 0,
        "isBooleanAmount": True,
        "artifactUri": uris[0],
        "displayUri": erc721["image"],
        "thumbnailUri": thumbnail,
        "formats": [{"uri": uri, "mimeType": _media_type(uri)} for uri in (*uris, thumbnail)],
        "attributes": [{"name": name, "value": str(value)} for name, value in traits.items()],
    }


def _media_type(uri: str) -> str:
    ending = Path(uri).suffix
    return f"image/{_IMAGES[ending]}" if ending in _IMAGES else f"video/{ending[1:]}"


def _wallet_thumbnail(thumbnail: Path) -> bytes:
    with Image.open(thumbnail) as picture:
        picture.thumbnail((_WALLET_THUMBNAIL, _WALLET_THUMBNAIL), Image.Resampling.LANCZOS)
        picture.save(data := io.BytesIO(), "JPEG", quality=88)
    return data.getvalue()


def _as_json(metadata: dict[str, object]) -> bytes:
    return (json.dumps(metadata, indent=1, ensure_ascii=False) + "\n").encode()
