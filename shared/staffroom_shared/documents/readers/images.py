"""Pictures, upright and no larger than providers look at."""

import io
import warnings

from PIL import Image, ImageFile, ImageOps

from staffroom_shared.documents.output import DocumentProblem, Output

LONG_SIDE = 1568
MAX_PIXELS = 250_000_000
_MAX_PNG_BYTES = 400_000


def read(data: bytes, page: int, pictures: bool) -> Output:
    image = open_image(data)
    pages = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    if page > pages:
        raise DocumentProblem(f"It has no page {page}: the last is {pages}.")
    image.seek(max(page - 1, 0))
    which = f" This is page {page or 1} of {pages}; `page` shows another." if pages > 1 else ""
    if not pictures:
        return Output("[An image, which holds no text.]")
    width, height = image.size[::-1] if image.getexif().get(0x0112, 1) > 4 else image.size
    return Output(f"[An image of {width} × {height} pixels.{which}]", (encode(image),))


def open_image(data: bytes) -> Image.Image:
    Image.MAX_IMAGE_PIXELS = MAX_PIXELS
    warnings.simplefilter("error", Image.DecompressionBombWarning)
    # While it opens, this only forgives a wrong checksum on a PNG's metadata, as browsers do.
    ImageFile.LOAD_TRUNCATED_IMAGES = True
    try:
        return Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF"))
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as cause:
        raise DocumentProblem(f"It has more than {MAX_PIXELS // 10**6} million pixels.") from cause
    except OSError as cause:
        raise DocumentProblem("It is not an image, or a damaged one.") from cause
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = False


def encode(image: Image.Image) -> bytes:
    """PNG where that is small, since it keeps writing sharp. Neither form carries the original's place or date."""
    is_photo = image.format in ("JPEG", "MPO")
    scale = min(1, LONG_SIDE / max(image.size))
    image.draft("RGB", (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
    shown = _on_white(ImageOps.exif_transpose(image))
    shown.thumbnail((LONG_SIDE, LONG_SIDE))
    shown.info.clear()
    if not is_photo and len(png := _saved(shown, "PNG", compress_level=3)) <= _MAX_PNG_BYTES:
        return png
    return _saved(shown, "JPEG", quality=82)


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I;16"):
        image = image.convert("I").point(lambda level: level / 257)
    if not image.has_transparency_data:
        return image.convert("RGB")
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")


def _saved(image: Image.Image, kind: str, **options: int) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()
