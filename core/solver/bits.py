"""Processor instructions on 64-bit masks, for use inside kernels.

Each takes any integer, reads it as 64 bits, and gives an `int64`.
"""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[Any], int]:
    def define(_typing_context: Any, mask: Any) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return emit(builder, context.cast(builder, arguments[0], mask, types.uint64))

        return (types.int64(mask), generate) if isinstance(mask, types.Integer) else None

    return cast(Callable[[Any], int], intrinsic(define))


def _count_trailing_zeros(builder: Any, mask: Any) -> Any:
    zero_is_undefined = ir.Constant(ir.IntType(1), 0)
    return builder.cttz(mask, zero_is_undefined)


popcount = _instruction(lambda builder, mask: builder.ctpop(mask))
trailing_zeros = _instruction(_count_trailing_zeros)  # 64 for an empty mask
