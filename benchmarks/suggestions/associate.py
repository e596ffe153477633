"""Writes scenes/core/associations.txt: the topics of vocabulary.yaml that common words lean to.

Run it after adding a topic. It needs numpy, onnxruntime, tokenizers and huggingface_hub, and
downloads the all-MiniLM-L6-v2 model (Apache 2.0), none of which the game itself uses.
"""

import re

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from solo.content.library import Library

MODEL = "Xenova/all-MiniLM-L6-v2"
KEPT, NEAREST, FLOOR = 5, 3, 0.2
HEADING = """\
# Each word, then the topics of vocabulary.yaml that it leans to, each with a strength from 1 to 9.
# Made by benchmarks/suggestions/associate.py. To teach the game a word, edit vocabulary.yaml.
"""

tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
tokenizer.no_padding()
model = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model_quantized.onnx"))


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def embed(words):
    batches = []
    for start in range(0, len(words), 128):
        tokens = [tokenizer.encode(word).ids for word in words[start : start + 128]]
        ids = np.array([row + [0] * (max(map(len, tokens)) - len(row)) for row in tokens])
        mask = (ids > 0).astype("int64")
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": ids * 0}
        batches.append(unit((model.run(None, inputs)[0] * mask[..., None]).sum(1)))
    return np.concatenate(batches)


library = Library()
topics = {
    name: [word for word in f"{topic.does} {topic.about} {topic.traits}".split() if word.isalpha()]
    for name, topic in library.vocabulary.topics.items()
}
topics = {name: own for name, own in topics.items() if own}
common = {word for word in tokenizer.get_vocab() if re.fullmatch("[a-z]{3,}", word)}
words = sorted(common.union(*topics.values()))
vectors = embed(words)
vectors = unit(vectors - vectors.mean(0))
row_of = {word: row for row, word in enumerate(words)}


def nearness(own):
    """Half to the topic as a whole, and half to its few nearest words."""
    members = vectors[[row_of[word] for word in own]]
    nearest = np.sort(vectors @ members.T)[:, -NEAREST:].mean(1)
    return (vectors @ unit(members.mean(0)) + nearest) / 2


strengths = np.clip((np.stack([*map(nearness, topics.values())], 1) - FLOOR) * 20, 0, 9).round()
names, lines = list(topics), []
for word, row in zip(words, strengths, strict=True):
    best = [f"{names[at]}{row[at]:.0f}" for at in np.argsort(-row, kind="stable")[:KEPT] if row[at]]
    if row.max() >= 2:
        lines.append(f"{word} {' '.join(best)}\n")
(library.packs / "core" / "associations.txt").write_text(HEADING + "".join(lines), "ascii")
