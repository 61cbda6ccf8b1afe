"""The translators' files, read without Qt."""

from xml.etree import ElementTree

from dominoes_qt import assets

FOLDER = assets.RESOURCES / "translations"


def messages(folder, code):
    for context in ElementTree.parse(folder / f"{code}.ts").iter("context"):
        for message in context.iter("message"):
            translation = message.find("translation")
            forms = [form.text for form in translation] or [translation.text]
            where = context.findtext("name"), message.findtext("comment")
            yield where, message.findtext("source"), forms, translation.get("type")
