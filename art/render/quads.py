"""Four float32 that a kernel adds or multiplies as one, such as the channels of a plate's pixel.

numba leaves such short sums as four scalar ones. Each lane is rounded exactly as a scalar would be.
"""

import operator
from collections.abc import Callable

from llvmlite import ir
from numba import types
from numba.core.base import BaseContext
from numba.core.typing import Signature
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

_VECTOR, _LANE = ir.VectorType(ir.FloatType(), 4), ir.IntType(32)
_Values = list[ir.Value]
_Built = tuple[Signature, Callable[[BaseContext, ir.IRBuilder, Signature, _Values], ir.Value | None]]


class Quad:
    """What annotations call one. It exists only inside kernels, which may add two or scale one."""

    __add__: Callable[["Quad", "Quad"], "Quad"]
    __sub__: Callable[["Quad", "Quad"], "Quad"]
    __mul__: Callable[["Quad", object], "Quad"]


class _QuadType(types.Type):
    pass


_QUAD = _QuadType("quad")
register_model(_QuadType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _packed(builder: ir.IRBuilder, lanes: _Values) -> ir.Value:
    vector = _VECTOR(ir.Undefined)
    for index, value in enumerate(lanes):
        vector = builder.insert_element(vector, value, _LANE(index))
    return vector


def _define(operation: Callable[..., object], instruction: str) -> None:
    """For two quads, or a quad and then a float32."""

    @type_callable(operation)
    def _(_: object) -> Callable[[types.Type, types.Type], types.Type | None]:
        return lambda left, right: _QUAD if left == _QUAD and right in (_QUAD, types.float32) else None

    @lower_builtin(operation, _QuadType, _QuadType)
    @lower_builtin(operation, _QuadType, types.float32)
    def _(_: BaseContext, builder: ir.IRBuilder, __: Signature, values: _Values) -> ir.Value:
        left, right = values
        return getattr(builder, instruction)(
            left, right if right.type == _VECTOR else _packed(builder, [right] * 4)
        )


_define(operator.add, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")


def _address(context: BaseContext, builder: ir.IRBuilder, signature: Signature, values: _Values) -> ir.Value:
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    return builder.bitcast(builder.gep(data, [values[1]]), _VECTOR.as_pointer())


@intrinsic
def quad(_: object, first: types.Type, second: types.Type, third: types.Type, last: types.Type) -> _Built:
    return _QUAD(*[types.float32] * 4), lambda _, builder, __, values: _packed(builder, values)


@intrinsic
def lane(_: object, values: types.Type, index: types.Type) -> _Built:
    return types.float32(_QUAD, types.int32), lambda _, builder, __, values: builder.extract_element(*values)


@intrinsic
def load(_: object, array: types.Array, index: types.Type) -> _Built:
    """Four from `index` on, in a contiguous float32 array read as flat. Nothing checks the bounds."""

    def build(context: BaseContext, builder: ir.IRBuilder, signature: Signature, values: _Values) -> ir.Value:
        return builder.load(_address(context, builder, signature, values), align=4, typ=_VECTOR)

    return _QUAD(array, types.intp), build


@intrinsic
def store(_: object, array: types.Array, index: types.Type, values: types.Type) -> _Built:
    """The reverse of `load`."""

    def build(context: BaseContext, builder: ir.IRBuilder, signature: Signature, values: _Values) -> None:
        builder.store(values[2], _address(context, builder, signature, values), align=4)

    return types.void(array, types.intp, _QUAD), build
