"""Keeping the old names in `uo.lib.moves` working, each with a warning that gives the new one.

An import hook answers for a module that has moved. It also gives each of our modules, as it is
loaded, the old names of what it defines, so that no other file has to mention them.
"""

import functools
import importlib.util
import inspect
import sys
import warnings
from collections.abc import Callable, Iterable, Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import FunctionType, ModuleType
from typing import Any

from uo.lib.moves import MODULES, NAMES

_OLD_NAMES = {new: old for old, new in NAMES.items()}


def install() -> None:
    # First, since the `__pycache__` that an upgrade leaves behind would pass for an old package.
    sys.meta_path.insert(0, _Finder())
    _adapt_module(sys.modules["uo"])


def _warn(old: str, new: str) -> None:
    """Blame the program that used the name, past any frames of ours or of `importlib`."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith((__name__, "importlib")):
        level += not frame.f_code.co_filename.startswith("<frozen")  # `warn` skips those itself
        frame = frame.f_back
    warnings.warn(f"`{old}` is now `{new}`.", DeprecationWarning, stacklevel=level)


def _new_path(path: str) -> str | None:
    """Return where a module has moved to, by the longest part of its path that is in the table."""
    package = path
    while package and package not in MODULES:
        package = package.rpartition(".")[0]
    if not package or _became_a_package(package):
        return None
    return MODULES[package] + path.removeprefix(package)


def _became_a_package(path: str) -> bool:
    return MODULES.get(path, "").startswith(f"{path}.")


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not name.startswith("uo."):
            return None
        if new := _new_path(name):
            return ModuleSpec(name, _MovedModule(new)) if importlib.util.find_spec(new) else None
        spec = PathFinder.find_spec(name, path)
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _AdaptingLoader(name, spec.loader.path)
        return spec


class _MovedModule(Loader):
    def __init__(self, new: str) -> None:
        self.new = new

    def exec_module(self, module: ModuleType) -> None:
        _warn(module.__name__, self.new)
        sys.modules[module.__name__] = importlib.import_module(self.new)


class _AdaptingLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _adapt_module(module)


def _adapt_module(module: ModuleType) -> None:
    for name, value in list(vars(module).items()):
        is_its_own = type(value) is FunctionType or issubclass(type(value), type)
        if name.startswith("_") or not is_its_own or value.__module__ != module.__name__:
            continue
        if isinstance(value, type):
            _adapt_class(value)
        else:
            vars(module)[name] = _with_old_arguments(value)
    vars(module).setdefault("__getattr__", functools.partial(_find_old_name, module))


def _find_old_name(module: ModuleType, name: str) -> Any:
    path, names = module.__name__, vars(module)
    old = f"{path}.{name}"
    if NAMES.get(name) in names:
        _warn(old, f"{path}.{NAMES[name]}")
        return names[NAMES[name]]
    if _new_path(old):
        return importlib.import_module(old)
    # `from package import module` asks for the attribute before it imports the module.
    if _became_a_package(path) and not importlib.util.find_spec(old) and not name.startswith("_"):
        value = getattr(importlib.import_module(MODULES[path]), name)
        _warn(old, f"{MODULES[path]}.{name}")
        return value
    raise AttributeError(f"module {path!r} has no attribute {name!r}")


def _adapt_class(cls: type) -> None:
    members = {*vars(cls), *inspect.get_annotations(cls)}
    for name, value in list(vars(cls).items()):
        function = value.__func__ if type(value) in (classmethod, staticmethod) else value
        if type(function) is not FunctionType:
            continue
        if name == "__init__":
            members.update(_arguments(function))
        adapted = _with_old_arguments(function)
        if adapted is not function:
            setattr(cls, name, adapted if value is function else type(value)(adapted))
    for old, new in _renamed_among(members).items():
        setattr(cls, old, _OldAttribute(old, new))


class _OldAttribute:
    """It works on the class too, where a model's attribute stands for a column."""

    def __init__(self, old: str, new: str) -> None:
        self.old, self.new = old, new

    def __get__(self, instance: object, owner: type) -> Any:
        _warn(self.old, self.new)
        return getattr(owner if instance is None else instance, self.new)

    def __set__(self, instance: object, value: object) -> None:
        _warn(self.old, self.new)
        setattr(instance, self.new, value)


def _with_old_arguments(function: FunctionType) -> Callable[..., Any]:
    renamed = _renamed_among(_arguments(function))
    if not renamed:
        return function

    @functools.wraps(function)
    def adapted(*args: Any, **kwargs: Any) -> Any:
        for old in renamed.keys() & kwargs.keys():
            _warn(old, renamed[old])
            kwargs[renamed[old]] = kwargs.pop(old)
        return function(*args, **kwargs)

    return adapted


def _arguments(function: FunctionType) -> tuple[str, ...]:
    code = inspect.unwrap(function).__code__
    arguments: tuple[str, ...] = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    return arguments


def _renamed_among(names: Iterable[str]) -> dict[str, str]:
    """Map old names to those of these that have one, unless the old is among them too."""
    present = set(names)
    renamed = present & _OLD_NAMES.keys()
    return {_OLD_NAMES[new]: new for new in renamed if _OLD_NAMES[new] not in present}
