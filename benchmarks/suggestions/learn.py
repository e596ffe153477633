"""Writes scenes/core/associations.bin: python learn.py WORDNET_FOLDER

A small network learns to tell a text's topic from what is publicly known of its words. What it
makes of each word is then written down, so the game needs neither the network nor its sources.
docs/suggestions.md says what to install.
"""

import random
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from features import features
from run import cases
from torch import nn
from torch.nn.functional import cross_entropy

from solo.content.library import Library
from solo.story.associations import SIDE, STEPS, TOPICS, WORD
from solo.story.meaning import words_and_phrases
from solo.story.vocabulary import SMALL_WORDS
from solo.story.wordforms import forms

HERE = Path(__file__).parent
VOCABULARY = Library().vocabulary
NETWORKS, ROUNDS = 3, 1500
NEAR = 0.3  # The share of an action that goes to each topic that its own draws on.
SOFTER = 1.2  # The network is surer of its examples than it should be of new words.
LISTED = {
    name: (
        f"{topic.does} {topic.about}".split(),
        f"{topic.does} {topic.about} {topic.traits} {topic.helps} {topic.hinders}".split(),
    )
    for name, topic in VOCABULARY.topics.items()
}
OWN = {*SMALL_WORDS, *VOCABULARY.vague_words, *(w for _, own in LISTED.values() for w in own)}


class Lessons:
    """Actions (side 0) and descriptors (side 1) of each topic, as lists of row numbers."""

    def __init__(self, words):
        self.row_of = {word: row for row, word in enumerate(words)}
        self.texts = defaultdict(lambda: ([], []))
        near = defaultdict(list, {n: topic.takes.split() for n, topic in VOCABULARY.topics.items()})
        for paragraph in (HERE / "examples.txt").read_text("utf-8").strip().split("\n\n")[1:]:
            heading, descriptors, actions = paragraph.split("\n")
            name, *others = heading.split()
            near[name] += others
            for side, line in enumerate((actions, descriptors)):
                self.texts[name][side].extend(self.rows(text, side) for text in line.split(", "))
        self.names = list(near)
        self.shares = torch.eye(len(near), TOPICS)
        for at, name in enumerate(self.names):
            self.shares[at, [self.names.index(other) for other in near[name]]] = NEAR
        self.shares /= self.shares.sum(1, keepdim=True)
        self.filler = [row for own, _ in self.texts.values() for text in own for row in text[1:]]
        self.pairs = [
            (self.rows(action, 0), self.rows(name, 1))
            for path in sorted(HERE.glob("tuned-*.yaml"))
            for action, _, plain, _ in cases(path)
            for name in sorted(factor.name for factor in plain)
        ]

    def rows(self, text, side):
        words = words_and_phrases(text, VOCABULARY, acting=not side)
        known = ([form for form in forms(word) if form in self.row_of] for word in words)
        return [self.row_of[found[0]] for found in known if found]

    def draw(self, name, side):
        """An example, or a word of the vocabulary; in an action, among others that mean nothing."""
        texts, listed = self.texts[name][side], LISTED.get(name, ([], []))[side]
        if not listed or (texts and random.random() < 0.5):
            return random.choice(texts or [[]])
        noise = random.choices(self.filler, k=0 if side else random.randrange(3))
        return [self.row_of[random.choice(listed)], *noise]


def train(lessons, known):
    network = nn.Sequential(
        *(nn.Dropout(0.3), nn.Linear(known.shape[1], 384), nn.GELU()),
        *(nn.Dropout(0.3), nn.Linear(384, 2 * TOPICS), nn.Unflatten(1, (2, TOPICS))),
    )
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, ROUNDS, pct_start=0.1)

    def strengths(texts, side):
        texts = [[row for row in text if random.random() > 0.12] or text for text in texts]
        owners = torch.tensor([at for at, text in enumerate(texts) for _ in text])
        each = network(known[[row for text in texts for row in text]])[:, side]
        sizes = torch.tensor([[len(text) or 1] for text in texts])
        return torch.zeros(len(texts), TOPICS).index_add(0, owners, each) / sizes.sqrt()

    count = len(lessons.names)
    for _ in range(ROUNDS):
        pairs = zip(*random.sample(lessons.pairs, 24), strict=True)
        actions, descriptors = (
            strengths([*(lessons.draw(name, side) for name in lessons.names), *paired], side)
            for side, paired in enumerate(pairs)
        )
        # A labelled pair names no topic, but its two halves should agree on one.
        agreed = (actions[count:].log_softmax(1) + descriptors[count:].log_softmax(1)).logsumexp(1)
        loss = cross_entropy(actions[:count], lessons.shares) - 0.3 * agreed.mean()
        loss += cross_entropy(descriptors[:count], torch.arange(count))
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    return network.eval()(known).detach().numpy()


def table(words, strengths):
    """Each side's strongest topics, by how far they stand above the best of the rest."""
    best = np.argsort(-strengths)[..., : SIDE // 2 + 1]
    top = np.take_along_axis(strengths, best, -1)
    steps = ((top - top[..., -1:]) * STEPS / SOFTER).round().clip(0, 255)
    pairs = np.stack([best, steps], -1)[:, :, :-1].astype("uint8")
    rows = (
        word.encode().ljust(WORD) + row.tobytes() for word, row in zip(words, pairs, strict=True)
    )
    return b"".join(sorted(row for word, row in zip(words, rows, strict=True) if len(word) <= WORD))


if __name__ == "__main__":
    words, known = features(OWN, sys.argv[1])
    random.seed(0)
    torch.manual_seed(0)
    lessons, known = Lessons(words), 6.4 * torch.tensor(known)
    strengths = np.mean([train(lessons, known) for _ in range(NETWORKS)], 0)
    (Library().packs / "core" / "associations.bin").write_bytes(table(words, strengths))
