"""Pictures as a camera saves them."""

from io import BytesIO

from PIL import ExifTags, Image

PRIVATE = b"at-our-house"


def red_above_blue():
    image = Image.new("RGB", (48, 32), "blue")
    image.paste("red", (0, 0, 48, 16))
    return image


def photo(kind, orientation=1, image=None, **options):
    """A file that holds `PRIVATE` in each kind of metadata that its format has."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = orientation, PRIVATE.decode()
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSAreaInformation: PRIVATE}
    metadata = {"exif": exif.tobytes(), "xmp": PRIVATE, "comment": PRIVATE}
    (image or red_above_blue()).save(saved := BytesIO(), kind, **metadata, **options)
    return saved.getvalue()
