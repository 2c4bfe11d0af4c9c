"""Make data.csv: `python tests/make_data.py > data.csv`."""

import random

SEED = 1
# For each label: the rows that article one prints, then a centre and a spread.
CLASSES = {
    1: (
        ["0.78051,-0.063669", "0.28774,0.29139", "0.40714,0.17878"],
        (0.36, 0.34),
        0.16,
    ),
    0: (
        ["0.44274,0.59205", "0.85176,0.6612", "0.60436,0.86605", "0.68243,0.48301"],
        (0.69, 0.70),
        0.13,
    ),
}


def data_lines(seed=SEED):
    generator = random.Random(seed)
    lines = []
    for label, (printed, centre, spread) in CLASSES.items():
        points = list(printed)
        while len(points) < 50:
            x1, x2 = (generator.gauss(mean, spread) for mean in centre)
            points.append(f"{x1:.5f},{x2:.5f}")
        lines += [f"{point},{label}" for point in points]
    return lines


if __name__ == "__main__":
    print("\n".join(data_lines()))
