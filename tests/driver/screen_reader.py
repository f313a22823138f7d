"""What a screen reader would stumble over."""

import re

from .phone import Phone
from .tree import in_state, names_of, roles_of
from .waiting import rereading

CONTROLS = (
    "button|radio|check box|combo box|list item|page tab$|switch|text|entry|image|dialog|frame"
)


def nameless(window):
    nodes = window.walk()
    described = list(zip(nodes, names_of(nodes), roles_of(nodes), strict=True))
    focused = in_state(nodes, "focused")
    # A combo box draws its value with a list of its own.
    combo_boxes = [node for node, _, role in described if role == "combo box"]
    drawn = {node for combo_box in combo_boxes for node in combo_box.walk()[1:]}
    for node, name, role in described:
        if node in drawn:
            continue
        if not name and (re.search(CONTROLS, role) or node in focused):
            yield role, node.names()[:2]
        if "_" in name:
            yield "the mark of a mnemonic", name


@rereading
def faults_in(window):
    if isinstance(window, Phone):
        return [role for role, name in window.tree() if re.search(CONTROLS, role) and not name]
    return list(nameless(window)) + ([] if window.focus() else ["no focus"])
