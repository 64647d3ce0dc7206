"""Lists what a release offers to programs. At a release, from its checkout:

python -m tests.support.released_api > tests/fixtures/api-VERSION.txt
"""

import ast
from pathlib import Path


def offered(root):
    """Lines such as `engine.judge:judge(position, play)`, for everything outside the pages."""
    for path in sorted(root.rglob("*.py")):
        parts = path.relative_to(root).with_suffix("").parts
        if parts[0] not in ("ui", "old_names") and not {"migrations", "__main__"} & set(parts):
            module = ".".join(parts).removesuffix("__init__").removesuffix(".")
            yield module
            tree = ast.parse(path.read_text(encoding="utf-8"))
            yield from (f"{module}:{name}" for name in dict.fromkeys(_names(tree.body)))


def _names(body):
    for node in body:
        match node:
            case ast.FunctionDef(name=name, args=args) if name[0] != "_" or name == "__init__":
                names = [arg.arg for arg in args.args if arg.arg not in ("self", "cls")]
                names += ["*", *(arg.arg for arg in args.kwonlyargs)] if args.kwonlyargs else []
                yield f"{name}({', '.join(names)})"
            case ast.ClassDef(name=name) if name[0] != "_":
                yield name
                yield from (f"{name}.{member}" for member in _names(node.body))
            case ast.Assign(targets=[ast.Name(id="__all__")]):
                yield from ast.literal_eval(node.value)
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                yield from [name] if name[0] != "_" else []


if __name__ == "__main__":
    print(*filter(None, offered(Path("trainer"))), sep="\n")
