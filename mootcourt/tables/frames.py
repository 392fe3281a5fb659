"""DataFrames and Parquet files. pandas is never imported, and pyarrow only when used."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Protocol

from mootcourt.errors import InputError
from mootcourt.tables.files import read_bytes
from mootcourt.tables.rows import MAX_BYTES, MAX_DEPTH, Row, check_size, headings, make_row

_BATCH_ROWS = 4096


class Frame(Protocol):
    """A pandas DataFrame, or a table that exports Arrow data, such as one of Polars or pyarrow."""

    @property
    def columns(self) -> Any: ...


def frame_rows(name: str, frame: Any) -> Iterator[Row]:
    if hasattr(frame, "iloc") and hasattr(frame, "columns"):
        check_size(name, *frame.shape)
        if any(level is not None and level not in frame.columns for level in frame.index.names):
            levels = [n for n, level in enumerate(frame.index.names) if level not in (None, *frame.columns)]
            frame = frame.reset_index(levels)
        labels = [" ".join(map(str, label)) if isinstance(label, tuple) else str(label) for label in frame.columns]
        # `array` keeps a 32-bit float as it prints; `tolist` would turn 0.1 into 0.10000000149.
        columns = [series.array for _, series in frame.items()]
    elif hasattr(frame, "__arrow_c_stream__") and hasattr(frame, "columns"):
        import pyarrow

        table = pyarrow.table(frame)
        check_size(name, *table.shape)
        labels, columns = table.column_names, [_values(column) for column in table.columns]
    else:
        raise InputError(f"Cannot read records from a {type(frame).__name__}. Give a path or a DataFrame.")
    keys = headings(name, labels)
    for number, values in enumerate(zip(*columns, strict=True), 1):
        yield make_row(f"{name}, row {number}", keys, values)


def parquet_rows(path: Path) -> Iterator[Row]:
    import pyarrow

    number = characters = 0
    try:
        for batch in _batches(path):
            characters += sum(map(_text_size, batch.columns))
            check_size(path, characters=characters)
            keys = headings(str(path), batch.schema.names)
            for values in zip(*map(_values, batch.columns), strict=True):
                number += 1
                yield make_row(f"{path}, row {number}", keys, values)
    except InputError:
        raise
    except (pyarrow.ArrowException, OSError, ValueError, OverflowError, KeyError) as error:
        problem = " ".join(str(error).split())[:200]
        raise InputError(f"{path} cannot be read as Parquet ({problem}). Export it again.") from None


def _batches(path: Path) -> Iterator[Any]:
    """The file in pieces, with its size checked from the footer before anything is unpacked."""
    import pyarrow
    from pyarrow import parquet

    data = pyarrow.py_buffer(read_bytes(path))
    footer = parquet.read_metadata(data)
    check_size(path, footer.num_rows, footer.num_columns)
    leaves = [footer.schema.column(index) for index in range(footer.num_columns)]
    # A level of lists takes two parts of a path.
    if any(leaf.path.count(".") > 2 * MAX_DEPTH for leaf in leaves):
        raise InputError(f"{path} is nested more than {MAX_DEPTH} deep. Flatten it.")
    groups = [footer.row_group(index) for index in range(footer.num_row_groups)]
    chunks = [(leaf, group.column(index)) for group in groups for index, leaf in enumerate(leaves)]
    fixed = sum(max(leaf.length, 0) * chunk.num_values for leaf, chunk in chunks)
    check_size(path, cells=sum(chunk.num_values for _, chunk in chunks), characters=fixed)
    if sum(chunk.total_uncompressed_size for _, chunk in chunks) > MAX_BYTES:
        raise InputError(f"{path} unpacks to more than {MAX_BYTES >> 20} MB. Split it.")
    # Dictionaries stay packed until they are measured: one long text may stand for every row.
    packed = {leaf.path for leaf, chunk in chunks if chunk.has_dictionary_page}
    file = parquet.ParquetFile(data, metadata=footer, read_dictionary=sorted(packed))
    for index in range(len(groups)):
        yield from file.iter_batches(_BATCH_ROWS, row_groups=[index], use_threads=False)


def _text_size(array: Any) -> int:
    """The bytes that an array takes once its dictionaries are written out."""
    from pyarrow import compute, types

    kind = array.type
    if types.is_dictionary(kind) and re.search("string|binary", str(kind.value_type)):
        lengths = compute.binary_length(array.dictionary.cast("large_binary"))
        return compute.sum(lengths.take(array.indices)).as_py() or 0
    if types.is_struct(kind):
        return sum(map(_text_size, array.flatten()))
    return _text_size(array.values) if types.is_nested(kind) and hasattr(array, "values") else array.nbytes


def _values(array: Any) -> list[Any]:
    if str(array.type) == "float":
        array = array.cast("string").cast("double")  # so that a 32-bit 0.1 stays 0.1
    return array.to_pylist()
