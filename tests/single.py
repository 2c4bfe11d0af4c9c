"""Run Python source as a board with single-precision floats would."""

import ast
import math
import struct


def single(value):
    if type(value) is not float:
        return value
    try:
        return struct.unpack("f", struct.pack("f", value))[0]
    except OverflowError:
        return math.copysign(math.inf, value)


class RoundEverything(ast.NodeTransformer):
    def rounded(self, node):
        return ast.Call(ast.Name("single", ast.Load()), [self.generic_visit(node)], [])

    visit_BinOp = visit_Call = rounded

    def visit_Constant(self, node):
        return self.rounded(node) if type(node.value) is float else node

    def visit_AugAssign(self, node):
        old = ast.parse(ast.unparse(node.target), mode="eval").body
        return ast.Assign(
            [node.target], self.visit(ast.BinOp(old, node.op, node.value))
        )


def in_single_precision(path):
    """The names that a file defines, with every float rounded as it is made."""
    tree = RoundEverything().visit(ast.parse(path.read_text(encoding="utf-8")))
    names = {"single": single, "__name__": path.stem}
    exec(compile(ast.fix_missing_locations(tree), str(path), "exec"), names)
    return names
