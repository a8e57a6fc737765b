"""Whisper in torch, computing what `audio/hearing/graphs.py` does, with a low-rank change to most matrices to learn."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from companion.audio.hearing import whisper
from companion.audio.hearing.whisper import HEADS, LAYERS, POSITIONS, SAMPLES_A_POSITION, SUMMARY_STEP, WIDTH

RANK = 12
LEFT_ALONE = ("encoder.layers.0.", "encoder.layers.1.")
"""These know least of words, and without them a step is a sixth quicker."""


class AdaptedWhisper(nn.Module):
    def __init__(self, weights: Mapping[str, Tensor]) -> None:
        """The token embeddings among `weights` are those of the kept tokens alone."""
        super().__init__()
        self._weights = {name.removeprefix("model."): tensor.float() for name, tensor in weights.items()}
        shapes = {name: one.shape for name, one in self._weights.items() if "layers" in name and one.dim() == 2}
        self._is_halved = torch.cpu._is_avx512_bf16_supported()
        self._weights |= {name: self._weights[name].bfloat16() for name in shapes if self._is_halved}
        shapes = {name: shape for name, shape in shapes.items() if not name.startswith(LEFT_ALONE)}
        self._places = {name: place for place, name in enumerate(shapes)}
        self.downs = nn.ParameterList(torch.randn(RANK, given) / given**0.5 for _, given in shapes.values())
        self.ups = nn.ParameterList(torch.zeros(made, RANK) for made, _ in shapes.values())
        self._bands = torch.from_numpy(whisper.MEL_BANDS)
        self._summarised = torch.from_numpy(whisper.sound_to_summarise())
        self._summary: list[Tensor] = []

    def precision(self) -> torch.autocast:
        """bfloat16 is three times faster where the processor has it, and far slower elsewhere."""
        return torch.autocast("cpu", torch.bfloat16, enabled=self._is_halved)

    def adapter(self) -> dict[str, NDArray[np.float16]]:
        return {
            f"model.{name}.{part}": matrices[place].detach().half().numpy()
            for name, place in self._places.items()
            for part, matrices in (("down", self.downs), ("up", self.ups))
        }

    @torch.no_grad()
    def start_from(self, adapter: Mapping[str, NDArray[np.float16]]) -> None:
        for name, place in self._places.items():
            for part, matrices in (("down", self.downs), ("up", self.ups)):
                matrices[place].copy_(torch.from_numpy(adapter[f"model.{name}.{part}"]))

    @torch.no_grad()
    def summarise_silence(self) -> None:
        """The summary follows the weights, so this is done again as they change."""
        sound, self._summary = self._summarised, []
        spectrogram = self.spectrogram(sound[None], torch.tensor([len(sound)]), POSITIONS)
        self._summary = [x[:, SUMMARY_STEP // 2 :: SUMMARY_STEP] for x in self._encode(spectrogram, None)]

    def spectrogram(self, sounds: Tensor, lengths: Tensor, positions: int) -> Tensor:
        sounds = sounds * whisper.LOUDNESS * (lengths / sounds.square().sum(1)).sqrt()[:, None]
        sounds = functional.pad(sounds, (0, positions * SAMPLES_A_POSITION - sounds.shape[1]))
        window = torch.hann_window(400)
        with torch.autocast("cpu", enabled=False):
            power = torch.stft(sounds, 400, 160, window=window, return_complex=True)[..., :-1].abs().square()
            levels = (self._bands @ power).clamp(min=1e-10).log10()
        return levels.maximum(levels.amax((1, 2), keepdim=True) - 8) / 4 + 1

    def forward(self, spectrogram: Tensor, counts: Tensor, tokens: Tensor) -> Tensor:
        """Logits of the token after each of `tokens`. Each sound takes up the first `counts` positions."""
        is_later = torch.arange(POSITIONS // SUMMARY_STEP) >= counts[:, None] // SUMMARY_STEP
        is_sound = torch.arange(spectrogram.shape[2] // 2) < counts[:, None]
        bias = torch.cat([is_later * SUMMARY_STEP, is_sound], 1).float().log()[:, None, None]
        heard = self._summary[-1], self._encode(spectrogram, bias)[-1]
        embeddings = self._weights["decoder.embed_tokens.weight"]
        x = embeddings[tokens] + self._weights["decoder.embed_positions.weight"][: tokens.shape[1]]
        so_far = torch.ones(tokens.shape[1], tokens.shape[1]).tril().log()
        for layer in (f"decoder.layers.{layer}" for layer in range(LAYERS)):
            normal = self._normalise(x, f"{layer}.self_attn_layer_norm")
            x = x + self._attend(normal, [normal], f"{layer}.self_attn", so_far)
            normal = self._normalise(x, f"{layer}.encoder_attn_layer_norm")
            x = x + self._attend(normal, heard, f"{layer}.encoder_attn", bias)
            x = x + self._feed_forward(x, layer)
        return functional.linear(self._normalise(x, "decoder.layer_norm"), embeddings).float()

    def _encode(self, x: Tensor, bias: Tensor | None) -> list[Tensor]:
        """What each layer attends to, and then what the decoder does."""
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            x = functional.gelu(functional.conv1d(x, *self._weight_and_bias(name), stride, 1))
        x, attended = x.mT + self._weights["encoder.embed_positions.weight"][: x.shape[2]], []
        for number, layer in enumerate(f"encoder.layers.{layer}" for layer in range(LAYERS)):
            attended.append(normal := self._normalise(x, f"{layer}.self_attn_layer_norm"))
            x = x + self._attend(normal, [*self._summary[number : number + 1], normal], f"{layer}.self_attn", bias)
            x = x + self._feed_forward(x, layer)
        return [*attended, self._normalise(x, "encoder.layer_norm")]

    def _attend(self, x: Tensor, to: Sequence[Tensor], name: str, bias: Tensor | None) -> Tensor:
        """Attend to several runs of positions, one after another. The whole batch may share one."""

        def heads(part: str, runs: Sequence[Tensor]) -> Tensor:
            projected = [self._linear(run, f"{name}.{part}_proj").expand(len(x), -1, -1) for run in runs]
            return torch.cat(projected, 1).view(len(x), -1, HEADS, WIDTH // HEADS).transpose(1, 2)

        # On a processor this is several times faster than torch's own attention.
        scores = (heads("q", [x]) * (WIDTH // HEADS) ** -0.5) @ heads("k", to).mT
        mixed = (scores if bias is None else scores.add_(bias.to(scores.dtype))).softmax(-1) @ heads("v", to)
        return self._linear(mixed.transpose(1, 2).flatten(2), f"{name}.out_proj")

    def _feed_forward(self, x: Tensor, layer: str) -> Tensor:
        wide = self._linear(self._normalise(x, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self._linear(functional.gelu(wide), f"{layer}.fc2")

    def _linear(self, x: Tensor, name: str) -> Tensor:
        y = functional.linear(x, *self._weight_and_bias(name))
        if (place := self._places.get(f"{name}.weight")) is None:
            return y
        return y.add_(x @ self.downs[place].T @ self.ups[place].T)

    def _normalise(self, x: Tensor, name: str) -> Tensor:
        normal = functional.layer_norm(x, (WIDTH,), *self._weight_and_bias(name))
        return normal.bfloat16() if self._is_halved else normal

    def _weight_and_bias(self, name: str) -> tuple[Tensor, Tensor | None]:
        return self._weights[f"{name}.weight"], self._weights.get(f"{name}.bias")
