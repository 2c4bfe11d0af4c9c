import os
import random

import pytest
from helpers import NAN, refused, run

from onehot import categories_of, decode, encode, encode_all


@pytest.mark.parametrize("seed", range(10))
def test_decoding_undoes_encoding(seed):
    generator = random.Random(seed)
    values = generator.choices("abcdefg", k=20)
    categories = generator.sample("abcdefgh", 8)
    vectors = encode_all(iter(values), categories)
    assert vectors == [[int(v == c) for c in categories] for v in values]
    assert [decode(vector, categories) for vector in vectors] == values


def test_column_order_is_the_same_on_every_run():
    program = "import onehot; print(*onehot.categories_of(set('qwertyuiop')))"
    for seed in "123":
        result = run("-c", program, env={**os.environ, "PYTHONHASHSEED": seed})
        assert result.stdout.split() == list("eiopqrtuwy")


def test_equal_values_are_one_category():
    assert categories_of([1, True, 1.0, 0]) == [0, 1]


def test_vectors_are_separate_lists():
    first, second = encode_all(letter for letter in "aa")
    assert first == second == [1]
    assert first is not second


def test_ties_go_to_the_first_and_negative_entries_work():
    assert decode([0.2, 0.4, 0.4], "abc") == "b"
    assert decode([-3, -1, -2], "abc") == "b"


def test_given_categories_need_not_be_sortable():
    assert encode_all([None, "a"], ["a", None]) == [[0, 1], [1, 0]]


def test_bad_input():
    refused(ValueError, "'z' is not one of", encode_all, "az", "ab")
    refused(ValueError, "nan is not a category", categories_of, [1, NAN])
    refused(TypeError, "not supported between", encode_all, [1, "a"])
    refused(TypeError, "unhashable", encode_all, [["a"]])
    refused(TypeError, "values is a dict", encode_all, {0: "a", 1: "b"})
    refused(TypeError, "values is a dict", categories_of, {0: "a", 1: "b"})
    refused(ValueError, "twice", encode, "a", "aba")
    refused(ValueError, "twice", decode, [1, 0], [1, True])
    refused(TypeError, "is a set", encode, "a", {"a", "b"})
    refused(ValueError, "expected 3 numbers", decode, [0, 1], "abc")
    refused(ValueError, "not all 0", decode, [0, 0.0], "ab")
    refused(ValueError, "nan", decode, [NAN, 1], "ab")
    refused(TypeError, "str", decode, "01", "ab")
