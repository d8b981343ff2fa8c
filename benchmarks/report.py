"""One line a figure: what was measured, against what, and the most that the ratio may be."""


def report(name, measured, yardstick, most, unit="ms"):
    ratio = measured / yardstick
    verdict = "ok" if ratio <= most else "OVER"
    print(
        f"{name:<50}{measured:8.2f} / {yardstick:7.2f} {unit:<3}= {ratio:5.2f} ≤ {most} {verdict}",
        flush=True,
    )


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
