"""Asking for memory ahead of its use, where a kernel would otherwise spend its time waiting for it."""

from collections.abc import Callable, Sequence

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.base import BaseContext
from numba.core.typing.templates import Signature
from numba.extending import intrinsic


@intrinsic
def prefetch(_: object, array: types.Array, index: types.Integer) -> tuple[Signature, Callable[..., None]]:
    """The element at this index of the array laid flat. It is only a hint, and any index is safe."""

    def build(context: BaseContext, builder: ir.IRBuilder, _: Signature, given: Sequence[ir.Value]) -> None:
        data = context.make_array(array)(context, builder, given[0]).data
        address = builder.bitcast(builder.gep(data, [given[1]]), cgutils.voidptr_t)
        kind = ir.FunctionType(ir.VoidType(), [address.type, *[cgutils.int32_t] * 3])
        hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(hint, [address, *map(cgutils.int32_t, (0, 3, 1))])  # To read, to keep, as data.

    return types.void(array, types.intp), build
