"""Print every public Python name of the release that is checked out in the working folder."""

import ast
import json
from pathlib import Path


def arguments(function):
    every = function.args.posonlyargs + function.args.args + function.args.kwonlyargs
    return [each.arg for each in every if each.arg not in ("self", "cls")]


def defined_in(body):
    """Map each public name to a function's arguments, a class's own map, or None."""
    names = {}
    for node in body:
        match node:
            case ast.FunctionDef(name=name):
                names[name] = arguments(node)
            case ast.ClassDef(name=name):
                names[name] = defined_in(node.body)
            case ast.Assign(targets=[ast.Name(id="__all__")]):
                names |= dict.fromkeys(set(ast.literal_eval(node.value)) - set(names))
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                names[name] = None
    return {name: value for name, value in names.items() if name == "__init__" or name[0] != "_"}


if __name__ == "__main__":
    for path in sorted(Path("uo").rglob("*.py")):
        module = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
        if module != "uo.__main__":
            names = defined_in(ast.parse(path.read_text(encoding="utf-8")).body)
            print(json.dumps({"module": module, "names": names}, sort_keys=True))
