import re

from dominoes_qt import assets


def test_a_file_holds_each_of_our_types_that_its_functions_name():
    """Qt 6.9 can free a type that only a signature names, and then crashes as it makes the item."""
    files = list(assets.QML.rglob("*.qml"))
    ours, named, loose = {file.stem for file in files}, set(), []
    for file in files:
        source = file.read_text("utf-8")
        signatures = " ".join(re.findall(r"^ *(?:function|signal) \w+(\(.*)", source, re.MULTILINE))
        for kind in ours.intersection(re.findall(r"\w+", signatures)):
            named.add(kind)
            if not re.search(rf"property {kind} |^ *{kind} {{", source, re.MULTILINE):
                loose.append((file.name, kind))
    assert named
    assert not loose
