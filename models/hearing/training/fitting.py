"""The optimisation loop for the adapter, with checkpoints."""

import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from companion.audio.hearing.download import own_words
from companion.audio.hearing.tokeniser import LANGUAGES, Tokeniser, Tokens
from companion.audio.hearing.whisper import SAMPLES_A_POSITION, SILENT_POSITIONS
from companion.audio.recordings import Sound

from .augmenting import Pub
from .network import AdaptedWhisper
from .sampling import LineSampler, Said

STEPS, BATCH, PEAK_RATE = 3300, 32, 1e-3
STEPS_PER_STRETCH, STEPS_PER_SUMMARY = 100, 50
SPELLING_SHARE = 0.25
"""How much it matters which word is written, when it is none of the table's own."""
UNSAID_SHARE, MASKED_BANDS, OPENING = 0.025, 10, 3 + len(LANGUAGES)


def fit(
    network: AdaptedWhisper,
    said: Sequence[Said],
    chatter: Sequence[Sound],
    tokeniser: Tokeniser,
    steps: int,
    checkpoint: Path,
) -> None:
    """Carries on from the checkpoint if there is one. Each stretch has its own seed, so the batches are the same."""
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, betas=(0.9, 0.98), fused=True)
    pub, sampler, done = Pub([sound for sound, _, _ in said], chatter), LineSampler(said), 0
    is_own = _own_tokens(tokeniser)
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        done, sampler.hardness = saved["done"], saved["hardness"].numpy()
    while done < steps:
        started, losses, random = time.monotonic(), [], np.random.default_rng(done)
        torch.manual_seed(done)
        for step, chosen in zip(range(done, steps), sampler.draw(STEPS_PER_STRETCH, BATCH, random), strict=False):
            is_said = random.random(BATCH) > UNSAID_SHARE
            sounds = pub.record(torch.tensor(chosen), torch.tensor(is_said))
            texts = (said[number][1] if heard else "" for number, heard in zip(chosen, is_said, strict=True))
            lines = [(*tokeniser.opening, *tokeniser.tokens(f" {text}".rstrip()), tokeniser.end) for text in texts]
            if step % STEPS_PER_SUMMARY == 0:
                with network.precision():
                    network.summarise_silence()
            with network.precision():
                exact, rough = surprises(network, *sounds, lines, is_own)
            loss = torch.lerp(rough, exact, SPELLING_SHARE).mean()
            sampler.mark(chosen[is_said], rough.detach().numpy()[is_said])
            optimiser.param_groups[0]["lr"] = PEAK_RATE * min((step + 1) / 40, 1, (steps - step) / (0.7 * steps))
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimiser.step()
            losses.append(loss.detach())
        done, unfinished = done + len(losses), checkpoint.with_suffix(".part")
        state = {"network": network.state_dict(), "optimiser": optimiser.state_dict(), "done": done}
        torch.save(state | {"hardness": torch.from_numpy(sampler.hardness)}, unfinished)
        unfinished.replace(checkpoint)
        seconds = time.monotonic() - started
        print(f"adapter: step {done}/{steps}, loss {torch.stack(losses).mean():.4f}, {seconds:.0f} s", flush=True)


def surprises(
    network: AdaptedWhisper, sounds: Tensor, lengths: Tensor, lines: Sequence[Tokens], is_own: Tensor
) -> tuple[Tensor, Tensor]:
    """The loss of each line; and its rough loss, to which all tokens but the table's own are one and the same.

    By the first alone, a near-rhyme mostly teaches its own spelling. A few neighbouring bands of each sound are hidden.
    """
    counts = lengths // SAMPLES_A_POSITION + SILENT_POSITIONS
    spectrogram = network.spectrogram(sounds, lengths, sounds.shape[1] // SAMPLES_A_POSITION + SILENT_POSITIONS)
    lowest, width = torch.rand(2, len(sounds), 1, 1)
    above = torch.arange(spectrogram.shape[1])[:, None] - lowest * spectrogram.shape[1]
    is_hidden = (above > 0) & (above < width * MASKED_BANDS)
    spectrogram = torch.where(is_hidden, spectrogram.mean(2, keepdim=True), spectrogram)
    tokens = pad_sequence([torch.tensor(line) for line in lines], True, -1)
    chances = network(spectrogram, counts, tokens[:, :-1].clamp(min=0))[:, OPENING - 1 :].log_softmax(2)
    is_written, written = tokens[:, OPENING:] >= 0, tokens[:, OPENING:].clamp(min=0)
    exact = chances.gather(2, written[..., None])[..., 0]
    rough = torch.where(is_own[written], exact, chances.masked_fill(is_own, -torch.inf).logsumexp(2))
    return -(exact * is_written).sum(1), -(rough * is_written).sum(1)


def _own_tokens(tokeniser: Tokeniser) -> Tensor:
    """Which tokens spell the words that the table listens for, or end a clause."""
    is_own = torch.zeros(len(tokeniser.published_numbers), dtype=torch.bool)
    is_own[[tokeniser.end, *tokeniser.tokens(" " + " ".join(sorted(own_words())) + ",")]] = True
    return is_own
