"""Train the picture reader's networks, and write their weights into the package."""

import argparse
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

import torch
from torch import nn
from torch.nn.functional import affine_grid, binary_cross_entropy_with_logits, cross_entropy, grid_sample

from ninefold._vision.model import (
    DIGITS,
    FEATURES,
    FLATNESS,
    HAND,
    HANDWRITTEN,
    MARKS,
    NO_TOTAL,
    TENS,
    TOTALS,
    ZERO,
    Model,
)
from steps import PACKAGE
from training.examples import Example, Examples

BATCH = 128
KEPT_BACK = 2_000

Pair = tuple[torch.Tensor, torch.Tensor]
"""Patches and their labels."""


def draw(page: Callable[[], Iterator[Example]], pages: int) -> dict[str, Pair]:
    drawn: dict[Model, tuple[bytearray, bytearray]] = defaultdict(lambda: (bytearray(), bytearray()))
    for _ in range(pages):
        for model, patch, labels in page():
            drawn[model][0].extend(patch)
            drawn[model][1].extend(labels)
    pairs = {}
    for model, (patches, all_labels) in drawn.items():
        pixels = torch.frombuffer(patches, dtype=torch.uint8).view(-1, 1, model.size, model.size)
        pairs[model.file] = pixels, torch.frombuffer(all_labels, dtype=torch.uint8).view(len(pixels), -1)
    return pairs


def network(model: Model) -> nn.Sequential:
    parts = []
    for layer in model.layers[:-1]:
        parts += [nn.Conv2d(*layer, bias=False), nn.BatchNorm2d(layer.outputs), nn.ReLU(inplace=True)]
    whole = nn.Sequential(*parts, nn.Conv2d(*model.layers[-1]), nn.Flatten())
    return whole.to(memory_format=torch.channels_last)


def outputs(net: nn.Sequential, pixels: torch.Tensor) -> torch.Tensor:
    shades = pixels.float()
    shades -= shades.mean((2, 3), keepdim=True)
    shades /= shades.square().mean((2, 3), keepdim=True).sqrt() + FLATNESS
    with torch.autocast("cpu", torch.bfloat16):
        return net(shades.contiguous(memory_format=torch.channels_last)).float()


def judge_digits(found: torch.Tensor, labels: torch.Tensor) -> Pair:
    """As the next three, it gives the loss, and whether each patch was read right."""
    symbols, by_hand = labels.long().T
    is_digit = (symbols > 0) & (symbols <= ZERO)
    hands = binary_cross_entropy_with_logits(found[:, HANDWRITTEN], by_hand.float(), is_digit)
    classes = found[:, :HANDWRITTEN]
    return cross_entropy(classes, symbols) + hands / 2, classes.argmax(1) == symbols


def judge_hand(found: torch.Tensor, labels: torch.Tensor) -> Pair:
    return cross_entropy(found, labels[:, 0].long()), found.argmax(1) == labels[:, 0]


def judge_totals(found: torch.Tensor, labels: torch.Tensor) -> Pair:
    tens, units = labels.long().T
    of_tens = cross_entropy(found[:, TENS:], tens, reduction="none") * (units != NO_TOTAL)
    tens_right = (found[:, TENS:].argmax(1) == tens) | (units == NO_TOTAL)
    loss = cross_entropy(found[:, :TENS], units) + of_tens.mean()
    return loss, tens_right & (found[:, :TENS].argmax(1) == units)


def judge_marks(found: torch.Tensor, labels: torch.Tensor) -> Pair:
    return 10 * binary_cross_entropy_with_logits(found, labels.float()), ((found > 0) == labels).all(1)


def mirrored(pixels: torch.Tensor, labels: torch.Tensor) -> Pair:
    """Marks mean the same in any of a square's eight positions."""
    mirrors: list[tuple[Callable[[torch.Tensor], torch.Tensor], complex]] = [
        (lambda patch: patch.flip(2), 1),
        (lambda patch: patch.flip(3), -1),
        (lambda patch: patch.transpose(2, 3), 1j),
    ]
    for mirror, turn in mirrors:
        if torch.rand(()) < 0.5:
            order = [FEATURES.index((name, turn * way.conjugate())) for name, way in FEATURES]
            pixels, labels = mirror(pixels), labels[:, order]
    return pixels, labels


def slanted(pixels: torch.Tensor, labels: torch.Tensor) -> Pair:
    """Another hand might have written the same digits so."""
    moves = torch.eye(2, 3) + torch.randn(len(pixels), 2, 3) * torch.tensor(
        [[0.08, 0.11, 0.04], [0.06, 0.06, 0.04]]
    )
    places = affine_grid(moves, list(pixels.shape), align_corners=False)
    return grid_sample(pixels.float(), places, align_corners=False), labels


VARIATIONS = {HAND: slanted, MARKS: mirrored}
JUDGES = {DIGITS: judge_digits, HAND: judge_hand, TOTALS: judge_totals, MARKS: judge_marks}


def train(model: Model, examples: Pair, epochs: int) -> nn.Sequential:
    net, judge = network(model), JUDGES[model]
    batches = (len(examples[0]) - KEPT_BACK) // BATCH
    optimizer = torch.optim.AdamW(net.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 5e-3, epochs * batches, pct_start=0.12)
    for epoch in range(epochs):
        net.train()
        for batch in KEPT_BACK + torch.randperm(batches * BATCH).view(batches, BATCH):
            pair = examples[0][batch], examples[1][batch]
            pixels, labels = VARIATIONS[model](*pair) if model in VARIATIONS else pair
            optimizer.zero_grad()
            judge(outputs(net, pixels), labels)[0].backward()
            optimizer.step()
            schedule.step()
        net.eval()
        with torch.no_grad():
            right = judge(outputs(net, examples[0][:KEPT_BACK]), examples[1][:KEPT_BACK])[1].float().mean()
        print(f"{model.file}, pass {epoch + 1}: {right:.2%} right, {time.process_time():.0f} s", flush=True)
    return net


def export(net: nn.Sequential) -> bytes:
    """The weights, with each batch normalization folded into its convolution."""
    parts = list(net)
    folded = [nn.utils.fuse_conv_bn_eval(*parts[at : at + 2]) for at in range(0, len(parts) - 2, 3)]
    tensors = [part for conv in [*folded, parts[-2]] for part in (conv.weight.permute(2, 3, 1, 0), conv.bias)]
    # Rounded to the precision that they were trained in, they compress better.
    weights = torch.cat([part.detach().flatten() for part in tensors]).bfloat16().half()
    return bytes(weights.numpy().astype("<f2"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mnist", type=Path, help="a folder with MNIST's two training files, unpacked")
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts"))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pages", type=int, default=14_000)
    parser.add_argument("--epochs", type=int, default=7)
    parser.add_argument("--out", type=Path, default=PACKAGE / "_vision")
    parser.add_argument("--only", nargs="+", choices=[model.file for model in JUDGES])
    options = parser.parse_args()
    torch.set_num_threads(1)
    wanted = [model for model in JUDGES if not options.only or model.file in options.only]
    examples = Examples(options.fonts, options.mnist, options.seed)
    drawn: dict[str, Pair] = {}
    if wanted != [HAND]:
        drawn |= draw(examples.page, options.pages)
    if HAND in wanted:
        drawn |= draw(examples.page_by_hand, options.pages // 10)
    for model in wanted:
        torch.manual_seed(options.seed)
        (options.out / model.file).write_bytes(export(train(model, drawn[model.file], options.epochs)))


if __name__ == "__main__":
    main()
