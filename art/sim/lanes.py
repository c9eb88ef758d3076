"""A numba type for eight numbers worked on at once.

Operators act lane by lane and round exactly as scalars do, so results do not depend on how wide the
CPU's vectors are. Scalars mix in freely. LLVM's own vectoriser cannot find this layout, in which each
lane is a different particle and all lanes meet the same neighbour.
"""

import functools
import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

WIDTH = 8
_INDEX = ir.IntType(32)


class Lanes(types.Type):
    def __init__(self, element: Any) -> None:
        self.element = element
        super().__init__(name=f"Lanes({element})")


@register_model(Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: Lanes) -> None:
        element = manager.lookup(lanes.element).get_value_type()
        super().__init__(manager, lanes, ir.VectorType(element, WIDTH))


_FLOATS, _MASK = Lanes(types.float32), Lanes(types.boolean)


def _widen(context: Any, builder: Any, value: Any, given: Any, wanted: Lanes) -> Any:
    if isinstance(given, Lanes):
        return value
    empty = context.get_value_type(wanted)(ir.Undefined)
    first = builder.insert_element(empty, context.cast(builder, value, given, wanted.element), _INDEX(0))
    return builder.shuffle_vector(first, empty, ir.VectorType(_INDEX, WIDTH)(None))


def _define(operation: Any, emit: Callable[..., Any], result: Lanes | None = None) -> None:
    """Typed and lowered directly: `overload` would compile a function for each pair of types."""

    def type_of(left: Any, right: Any) -> Lanes | None:
        lanes = left if isinstance(left, Lanes) else right
        return (result or lanes) if isinstance(lanes, Lanes) else None

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        lanes = next(given for given in signature.args if isinstance(given, Lanes))
        pairs = zip(values, signature.args, strict=True)
        return emit(builder, *(_widen(context, builder, *pair, lanes) for pair in pairs))

    type_callable(operation)(lambda _: type_of)
    for operands in ((Lanes, Lanes), (Lanes, types.Number), (types.Number, Lanes)):
        lower_builtin(operation, *operands)(build)


def _add(builder: Any, a: Any, b: Any) -> Any:
    return builder.add(a, b) if isinstance(a.type.element, ir.IntType) else builder.fadd(a, b)


_define(operator.add, _add)
_define(operator.sub, lambda builder, a, b: builder.fsub(a, b))
_define(operator.mul, lambda builder, a, b: builder.fmul(a, b))
_define(operator.truediv, lambda builder, a, b: builder.fdiv(a, b))
_define(operator.gt, lambda builder, a, b: builder.fcmp_ordered(">", a, b), _MASK)
_define(operator.lt, lambda builder, a, b: builder.fcmp_ordered("<", a, b), _MASK)


def _llvm_function(builder: Any, name: str, values: Any) -> Any:
    kind = ir.FunctionType(values[0].type, [value.type for value in values])
    return cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.v{WIDTH}f32")


def _extreme(name: str) -> Any:
    # Promising no NaN changes no rounding, and makes this one instruction on x86 too.
    return lambda builder, *values: builder.call(
        _llvm_function(builder, name, values), values, fastmath=("nnan",)
    )


_define(min, _extreme("minnum"))
_define(max, _extreme("maxnum"))


@intrinsic
def sqrt(_: Any, floats: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.call(_llvm_function(builder, "sqrt", values), values)

    return _FLOATS(floats), build


@intrinsic
def where(_: Any, mask: Any, yes: Any, no: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        choices = (_widen(context, builder, values[i], signature.args[i], _FLOATS) for i in (1, 2))
        return builder.select(values[0], *choices)

    return _FLOATS(mask, yes, no), build


@intrinsic
def spread(_: Any, value: Any) -> Any:
    """`value` in every lane."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _widen(context, builder, values[0], value, signature.return_type)

    return Lanes(value)(value), build


@intrinsic
def bits_of(_: Any, floats: Any) -> Any:
    """The same bits, as int32."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.bitcast(values[0], context.get_value_type(signature.return_type))

    return Lanes(types.int32)(floats), build


@intrinsic
def to_int64(_: Any, integers: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.sext(values[0], context.get_value_type(signature.return_type))

    return Lanes(types.int64)(integers), build


@intrinsic
def load(_: Any, array: Any, start: Any) -> Any:
    """WIDTH numbers of a contiguous array, from the flat index `start`. Bounds are the caller's care."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        first = builder.gep(context.make_array(array)(context, builder, values[0]).data, [values[1]])
        kind = context.get_value_type(signature.return_type)
        return builder.load(builder.bitcast(first, kind.as_pointer()), align=4, typ=kind)

    return Lanes(array.dtype)(array, types.intp), build


@intrinsic
def gather(_: Any, array: Any, indices: Any, mask: Any) -> Any:
    """In each lane, the number of a contiguous array at `index & mask`, which keeps it within bounds."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        data = context.make_array(array)(context, builder, values[0]).data
        places = builder.and_(values[1], _widen(context, builder, values[2], mask, indices))
        found = context.get_value_type(signature.return_type)(ir.Undefined)
        for index in map(_INDEX, range(WIDTH)):
            place = builder.zext(builder.extract_element(places, index), ir.IntType(64))
            found = builder.insert_element(found, builder.load(builder.gep(data, [place])), index)
        return found

    return Lanes(array.dtype)(array, indices, mask), build


@intrinsic
def lane(_: Any, lanes: Any, index: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.extract_element(*values)

    return lanes.element(lanes, types.intp), build


@intrinsic
def total(_: Any, integers: Any) -> Any:
    """The sum of the lanes."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return functools.reduce(
            builder.add, (builder.extract_element(values[0], _INDEX(k)) for k in range(WIDTH))
        )

    return integers.element(integers), build
