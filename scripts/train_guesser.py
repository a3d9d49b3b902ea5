"""Train the classifier that Droll's bots guess with, and measure it on doodles it has not seen."""

import gzip
import json
import math
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray

from droom.games.droll.doodles import draw_clues
from droom.games.droll.doodles.classifier import WEIGHTS_PATH, Classifier
from droom.games.droll.doodles.clues import clue_lists
from droom.games.droll.doodles.features import FEATURE_COUNT, Floats, Ink, describe
from droom.games.droll.doodles.guessing import pick_theme
from droom.games.droll.faces import Face

Doodles = dict[str, list[Face]]
Dice = list[tuple[int, list[Face]]]

LIKELY_DICE = Path(__file__).with_name("likely_dice.txt")
HELD_OUT_SHARE = 0.2
VISIBLE_FACES = 5
HIDDEN_UNITS = 1024
BATCH = 256
PASSES = 3
PEAK_LEARNING_RATE = 0.002
WEIGHT_DECAY = 0.2
DROPOUT = 0.5
INPUT_DROPOUT = 0.15
LABEL_SMOOTHING = 0.1


def read_doodles(paths: Sequence[Path], per_object: int) -> Doodles:
    doodles: Doodles = defaultdict(list)
    for path in paths:
        for word, face in read_file(path):
            if len(doodles[word]) < per_object and describe(Ink.of(face)) is not None:
                doodles[word].append(face)
    return {word: faces for word, faces in sorted(doodles.items()) if faces}


def read_file(path: Path) -> Iterator[tuple[str, Face]]:
    number = 0
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as lines:
            for line in lines:
                if line.strip():
                    doodle = json.loads(line)
                    yield doodle["word"], [interleave(*stroke[:2]) for stroke in doodle["drawing"]]
                number += 1
    except (OSError, EOFError, ValueError, KeyError, TypeError) as error:
        raise click.ClickException(
            f"{path}, line {number + 1}: not a Quick, Draw! doodle ({error!r})"
        ) from error


def interleave(xs: list[float], ys: list[float]) -> list[int]:
    return [round(value) for point in zip(xs, ys, strict=True) for value in point]


def split(doodles: Doodles, rng: random.Random) -> tuple[Doodles, Doodles]:
    """Each object's doodles, parted into those to train on and those to measure on."""
    training, held_out = {}, {}
    for word, faces in doodles.items():
        shuffled = rng.sample(faces, len(faces))
        cut = round(len(faces) * HELD_OUT_SHARE)
        held_out[word], training[word] = shuffled[:cut], shuffled[cut:]
    return training, held_out


def distorted(ink: Ink, rng: np.random.Generator) -> Ink:
    """The same doodle as someone else might draw it: warped, leaning, mirrored, unfinished."""
    points = (ink.points - ink.points.mean(axis=0)) / np.ptp(ink.points, axis=0).max()
    stroke = np.concatenate(([0], np.cumsum(~ink.pen_down)))
    strokes = stroke[-1] + 1
    waves = np.sin(points @ rng.normal(0, 3.5, (2, 4)) + rng.uniform(0, math.tau, 4))
    points = (
        points + waves @ rng.normal(0, 0.025, (4, 2)) + rng.normal(0, 0.015, (strokes, 2))[stroke]
    )
    turn = rng.normal(0, 0.12)
    lean = np.array([[1, turn], [-turn, 1]]) + rng.normal(0, [[0.14, 0.07], [0.07, 0.14]])
    points = points @ lean * (rng.choice((-1, 1)), 1)
    kept = rng.random(strokes) > 0.12
    kept[0] = True
    return Ink(points.astype(np.float32), ink.pen_down & kept[stroke[:-1]])


def examples(
    training: Doodles, per_object: int, rng: np.random.Generator
) -> tuple[Floats, NDArray[np.int_]]:
    """The features and labels of equally many distorted doodles of each object."""
    features = np.empty((len(training) * per_object, FEATURE_COUNT), np.float32)
    for label, faces in enumerate(training.values()):
        inks = [Ink.of(face) for face in faces]
        for n in range(per_object):
            ink = inks[n % len(inks)]
            described = describe(distorted(ink, rng))
            features[label * per_object + n] = describe(ink) if described is None else described
    return features, np.arange(len(training)).repeat(per_object)


def gradients(
    network: Classifier, features: Floats, labels: NDArray[np.int_], rng: np.random.Generator
) -> tuple[Floats, ...]:
    """The slope of the cross-entropy loss for each of the network's layers."""

    def dropout(values: Floats, share: float) -> Floats:
        return values * (rng.random(values.shape, np.float32) > share) / (1 - share)

    features = dropout(features, INPUT_DROPOUT)
    hidden = dropout(network.hidden(features), DROPOUT)
    error = network.chances(hidden) - LABEL_SMOOTHING / len(network.objects)
    error[np.arange(len(labels)), labels] -= 1 - LABEL_SMOOTHING
    back = error @ network.output_weights.T * (hidden > 0) / (1 - DROPOUT)
    return features.T @ back, back.sum(axis=0), hidden.T @ error, error.sum(axis=0)


def train(training: Doodles, per_object: int, rng: np.random.Generator) -> Classifier:
    """Fit a network by RMSProp with weight decay, under a learning rate that rises and falls."""
    features, labels = examples(training, per_object, rng)
    mean = features.mean(axis=0)
    features -= mean
    network = Classifier(
        tuple(training),
        rng.standard_normal((FEATURE_COUNT, HIDDEN_UNITS), np.float32) * 0.03,
        np.zeros(HIDDEN_UNITS, np.float32),
        rng.standard_normal((HIDDEN_UNITS, len(training)), np.float32) * 0.01,
        np.zeros(len(training), np.float32),
    )
    mean_squares = [np.zeros_like(layer) for layer in network.layers]
    steps = math.ceil(PASSES * len(labels) / BATCH)
    for step in range(1, steps + 1):
        rate = PEAK_LEARNING_RATE * min(step / steps * 10, 1 - step / steps)
        batch = rng.integers(len(labels), size=BATCH)
        slopes = gradients(network, features[batch], labels[batch], rng)
        for layer, slope, mean_square in zip(network.layers, slopes, mean_squares, strict=True):
            mean_square += (slope * slope - mean_square) * max(1 / step, 0.01)
            layer *= 1 - rate * WEIGHT_DECAY
            layer -= rate * slope / (np.sqrt(mean_square) + 1e-6)
    # With the mean folded into the bias, the network takes features as they come.
    network.hidden_bias[:] -= mean @ network.hidden_weights
    return network


def peoples_dice(held_out: Doodles, listed: int, count: int, rng: random.Random) -> Dice:
    """For each theme, dice with `listed` objects from its clue list and other faces off it."""
    dice = []
    drawn = [name for name, faces in held_out.items() if faces]
    for theme, clues in enumerate(clue_lists()):
        on_list = [name for name in drawn if name in clues.expected]
        off_list = [name for name in drawn if name not in clues.expected]
        unlisted = VISIBLE_FACES - listed
        if len(on_list) >= listed and len(off_list) >= unlisted:
            for _ in range(count):
                shown = rng.sample(on_list, listed) + rng.sample(off_list, unlisted)
                dice.append((theme, [rng.choice(held_out[name]) for name in shown]))
    return dice


def likely_dice(held_out: Doodles, count: int, rng: random.Random) -> Dice:
    """Dice of what comes to mind. A thing that Quick, Draw! lacks is any doodle at all."""
    themes = [clues.theme for clues in clue_lists()]
    anything = [face for faces in held_out.values() for face in faces]
    dice = []
    for line in LIKELY_DICE.read_text(encoding="utf-8").splitlines()[1:] * count:
        theme, things = line.split(": ")
        shown = rng.sample(things.split(", "), VISIBLE_FACES)
        faces = [rng.choice(held_out.get(name) or anything) for name in shown]
        dice.append((themes.index(theme), faces))
    return dice


def bots_dice(count: int, rng: random.Random) -> Dice:
    """For each theme, dice as a bot draws them, less the face that lands underneath."""
    dice = []
    for theme in list(range(len(clue_lists()))) * count:
        faces = [*draw_clues(theme, rng), []][: VISIBLE_FACES + 1]
        dice.append((theme, rng.sample(faces, VISIBLE_FACES)))
    return dice


def report(what: str, right: list[bool]) -> None:
    share = f"{sum(right) / len(right):.1%} of {len(right)}" if right else "too few to measure"
    click.echo(f"{what}: {share}")


def measure(network: Classifier, held_out: Doodles, dice_per_theme: int, seed: int) -> None:
    rng = random.Random(seed)
    report(
        f"Held-out doodles named among {len(network.objects)} objects",
        [
            network.objects[network.chances(network.hidden(features)).argmax()] == word
            for word, faces in held_out.items()
            for face in faces
            if (features := describe(Ink.of(face))) is not None
        ],
    )
    for what, dice in (
        ("Held-out dice, five listed objects,", peoples_dice(held_out, 5, dice_per_theme, rng)),
        ("Held-out dice, two listed objects,", peoples_dice(held_out, 2, dice_per_theme, rng)),
        ("Bots' dice", bots_dice(dice_per_theme, rng)),
        ("Held-out dice, likely objects,", likely_dice(held_out, dice_per_theme, rng)),
    ):
        scores = ((theme, network.theme_scores(network.look_at(faces))) for theme, faces in dice)
        right = [pick_theme(each, rng) == theme for theme, each in scores]
        report(f"{what} named among {len(clue_lists())} themes", right)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("ndjson", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=WEIGHTS_PATH)
@click.option(
    "--examples",
    "per_object",
    type=click.IntRange(min=1),
    default=600,
    help="Distorted examples of each object, and the most doodles of it that are read.",
)
@click.option("--dice", type=click.IntRange(min=0), default=20, help="Dice measured per theme.")
@click.option("--seed", type=click.IntRange(min=0), default=0)
@click.option("--train/--no-train", "trains", default=True, help="Or only measure those in --out.")
def main(
    ndjson: tuple[Path, ...], out: Path, per_object: int, dice: int, seed: int, trains: bool
) -> None:
    if not out.parent.is_dir():
        raise click.ClickException(f"There is no folder {out.parent} to write to.")
    doodles = read_doodles(ndjson, per_object)
    if not doodles:
        raise click.ClickException("The files hold no doodles.")
    training, held_out = split(doodles, random.Random(seed))
    if trains:
        click.echo(f"Training on {sum(map(len, training.values()))} doodles")
        train(training, per_object, np.random.default_rng(seed)).save(out)
        click.echo(f"Wrote {out} ({out.stat().st_size / 1e6:.1f} MB)")
    measure(Classifier.load(out), held_out, dice, seed)


if __name__ == "__main__":
    main()
