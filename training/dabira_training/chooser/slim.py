"""Makes room for a chooser. Beside one, a tagger spells only rare words, and needs few word vectors."""

import gzip
from collections.abc import Mapping

import numpy as np
import onnx
from onnx import numpy_helper

from ..float_graph import FLOAT_FILE, INT8_FILE, to_float_graph

VOCABULARY_FILE = "vocabulary.bin"


def keep_vectors(files: Mapping[str, bytes], vectors: int, kept: int) -> dict[str, bytes]:
    """The files of a tagger that has `vectors` word vectors, with only the `kept` longest."""
    model = onnx.load_from_string(files[INT8_FILE])
    # The table, then its scales. Row 0 is that of an unknown word.
    tensors = [tensor for tensor in model.graph.initializer if tensor.dims[:1] == [vectors + 1]]
    values, scales = (numpy_helper.to_array(tensor)[1:] for tensor in tensors)
    order = np.argsort(-np.linalg.norm(values * scales, axis=1), kind="stable")
    first, rest = np.sort(order[:kept]), np.sort(order[kept:])
    for tensor in tensors:
        tensor.CopyFrom(
            numpy_helper.from_array(numpy_helper.to_array(tensor)[[0, *(first + 1)]], tensor.name)
        )
    lines = gzip.decompress(files[VOCABULARY_FILE]).split(b"\n")
    vocabulary = b"\n".join([*(lines[at] for at in [*first, *rest]), *lines[vectors:]])
    network: bytes = model.SerializeToString()
    return {
        **files,
        INT8_FILE: network,
        FLOAT_FILE: to_float_graph(network),
        VOCABULARY_FILE: gzip.compress(vocabulary, mtime=0),
    }
