"""Which Rust file needs which, read from its `use` lines and its paths."""

import re

USE = re.compile(r"^\s*(?:pub\S* )?use ([^;]+);", re.M)


def expand(tree):
    """`a::{b, c::{self, d}}` as the paths a::b, a::c and a::c::d."""
    prefixes, path = [[]], []
    for token in re.findall(r"\w+|[{},*]", re.sub(r" as \w+", "", tree) + ","):
        if token == "{":
            prefixes.append(prefixes[-1] + path)
        elif token not in ",}":
            path.append(token)
            continue
        elif path:
            yield prefixes[-1] + [name for name in path if name != "self"]
        if token == "}":
            prefixes.pop()
        path = []


class Source:
    def __init__(self, folder):
        self.folder, self.files = folder, {}
        for file in folder.rglob("*.rs"):
            module = file.relative_to(folder).with_suffix("").parts
            if not {"main", "tests", "testing"} & set(module):
                self.files[module[:-1] if module[-1] in ("mod", "lib") else module] = file

    def code(self, module):
        text = self.files[module].read_text().split("#[cfg(test)]\nmod tests {")[0]
        return re.sub(
            r"//.*|use super::\*;|pub\(in .*?\)|type Type = .*|wrapper_type = .*", "", text
        )

    def paths(self, module):
        """Every path that the file names, from the top of the crate."""
        code = self.code(module)
        used = [path for tree in USE.findall(code) for path in expand(tree)]
        inline = re.findall(r"\b(?:crate|super)(?:::\w+)+", USE.sub("", code))
        for first, *rest in used + [path.split("::") for path in inline]:
            start = {"crate": (), "super": module[:-1]}.get(first, (*module, first))
            if start in self.files:
                yield (*start, *rest)

    def defining(self, path):
        """The module that defines `path`, looking through what `mod.rs` exports again."""
        module = next(path[:end] for end in range(len(path), -1, -1) if path[:end] in self.files)
        if self.files[module].name == "mod.rs" and path != module:
            for exported in self.paths(module):
                if exported[-1] == path[len(module)]:
                    return self.defining(exported)
        return module

    def needs(self):
        name = {module: str(file.relative_to(self.folder)) for module, file in self.files.items()}
        return {
            name[module]: {name[self.defining(path)] for path in self.paths(module)}
            - {name[module]}
            for module in self.files
        }
