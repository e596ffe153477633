"""What three public sources know of each common word, as a row of numbers for learn.py."""

import re
from functools import cache
from pathlib import Path

import numpy as np
import spacy
import torch
import wordfreq
from sentence_transformers import SentenceTransformer

from solo.story.wordforms import forms, inflections

MOST_WORDS = 21_000
WITH_INFLECTIONS = 6000  # Among the commonest words, "left" and "fighting" get rows of their own.


def unit(rows):
    return rows / (np.linalg.norm(rows, axis=-1, keepdims=True) + 1e-9)


def condensed(rows, size):
    """The main directions, partly evened out."""
    rows = unit(rows) - unit(rows).mean(0)
    spread, directions = np.linalg.eigh(rows.T @ rows / len(rows))
    return unit(rows @ directions[:, -size:] / spread[-size:] ** 0.25).astype("float32")


def definitions(wordnet):
    """Each word that is no proper name, with its senses and how common each is."""
    found = {}
    for part in ("noun", "verb", "adj", "adv"):
        data, index = (
            [line for line in Path(wordnet, name).read_text().splitlines() if line[0] != " "]
            for name in (f"data.{part}", f"index.{part}")
        )
        senses = {}
        for line in data:
            head, gloss = line.split(" | ", 1)
            fields = head.split()
            names = " ".join(fields[4 : 4 + 2 * int(fields[3], 16) : 2])
            senses[fields[0]] = re.findall(r"\w+", names), gloss.split('"')[0]
        for fields in map(str.split, index):
            for place, sense in enumerate(fields[-int(fields[2]) :][:5], 1):
                names, gloss = senses[sense]
                if fields[0] in names:
                    text = f"{' '.join(names)} {gloss}".lower()
                    found.setdefault(fields[0].replace("_", "-"), []).append((text, 1 / place))
    return found


def features(own, wordnet):
    """The common words and our `own`, with a row for each."""
    defined = definitions(wordnet)
    common = [
        word
        for rank, word in enumerate(wordfreq.top_n_list("en", 100_000))
        if re.fullmatch("[a-z]{3,}", word)
        and (
            word in defined
            or (rank < WITH_INFLECTIONS and word[-1] != "s" and defined.keys() & inflections(word))
        )
    ][:MOST_WORDS]
    words = [*common, *sorted(set(own).difference(common))]
    spaced = [re.sub("-+", " ", word) for word in words]
    model = SentenceTransformer("sentence-transformers/all-mpnet-base-v2").to(torch.bfloat16)
    sentences = model.encode(spaced, batch_size=256, convert_to_tensor=True).float().numpy()
    vector = spacy.load("en_core_web_lg").vocab.get_vector
    company = np.array([np.mean([*map(vector, text.split())], 0) for text in spaced])
    plain = np.hstack([condensed(sentences, 320), condensed(company, 256)])
    row_of = {word: row for row, word in enumerate(words)}

    @cache
    def part(word):
        """A word's share in a definition: the commonest say least."""
        rarity = np.clip((7 - wordfreq.zipf_frequency(word, "en")) / 3, 0, 1) ** 3
        return rarity * plain[[row_of[form] for form in forms(word) if form in row_of][:1]].sum(0)

    glossed = plain.copy()
    for word in defined.keys() & row_of.keys():
        glossed[row_of[word]] = sum(
            weight * unit(sum(map(part, re.findall("[a-z]+", text))))
            for text, weight in defined[word]
        )
    return words, np.hstack([plain, condensed(glossed, 256)])
