"""Which lines the adapter's training draws."""

from collections import Counter

import numpy as np

from models.hearing.training.sampling import LineSampler


def line(words, samples=8000):
    return np.ones(samples, np.float32), words, 1.0


def test_a_word_that_is_got_wrong_comes_up_more_often_in_every_line_that_ends_on_it():
    sampler = LineSampler([line("four tins"), line("two tins"), line("four tens")])
    for _ in range(40):
        sampler.mark(np.array([0, 2]), np.array([30, 0], np.float32))
    drawn = Counter(sampler.draw(100, 32, np.random.default_rng(0)).flat)
    assert 4 * drawn[2] < drawn[1] < 12 * drawn[2]


def test_a_batch_holds_lines_of_like_length():
    sampler = LineSampler([line("four tens"), line("a pair of tens, I think", 16_000)])
    batches = sampler.draw(20, 8, np.random.default_rng(0))
    assert {*batches.flat} == {0, 1}
    assert sum(len({*batch}) > 1 for batch in batches) <= 1
