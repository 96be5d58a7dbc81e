"""Write a user's wording files and load them."""

from publisher.wording.files import OURS
from publisher.wording.words import Wording


def write_wording(templates, **files):
    (templates / "wording").mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (templates / "wording" / f"{name}.yaml").write_text(text, encoding="utf-8")


def wording(templates, language="en", **files):
    write_wording(templates, **files)
    return Wording.load(templates, language)


def ready_languages():
    return sorted({path.parent.name for path in OURS.glob("*/*.yaml")})
