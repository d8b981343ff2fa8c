"""A review in words. The window and the command line share them."""

from netpuzzle import codes
from netpuzzle.core.hint.evidence import Evidence
from netpuzzle.core.hint.reasons import Choice
from netpuzzle.play.review.insights import Insight
from netpuzzle.play.review.review import Review
from netpuzzle.storage.records import Record
from netpuzzle.words.catalogue import Words, clock_text
from netpuzzle.words.ideas import idea_title
from netpuzzle.words.kinds import kind_text
from netpuzzle.words.pages import Page, hint_pages
from netpuzzle.words.times import exact_time


def span_text(milliseconds: int, words: Words) -> str:
    """Write a length of time as in `18 s` or `2 min 5 s`."""
    minutes, seconds = divmod(max(1, round(milliseconds / 1000)), 60)
    if minutes:
        return words("review.minutes", minutes=minutes, seconds=seconds)
    return words("review.seconds", seconds=seconds)


def summary(record: Record, review: Review, words: Words) -> str:
    kind, time = kind_text(codes.parse_size(record.size), words), record.milliseconds
    sentences = [words("review.game", kind=kind, time=exact_time(time, words))]
    playback, count = review.playback, len(review.insights)
    if playback.began >= 1000:
        sentences.append(words("review.partial", clock=clock_text(playback.began / 1000)))
    span = span_text(review.milliseconds_covered, words)
    if review.moment_count > count:
        sentences.append(
            words("review.costliest", number=count, all=review.moment_count, span=span)
        )
    elif count:
        sentences.append(words("review.moments", count=count, span=span))
    return " ".join(sentences)


def headline(insight: Insight, words: Words) -> str:
    span = span_text(insight.moment.milliseconds, words)
    return words(f"review.trouble.{insight.moment.trouble}", span=span)


def step_name(insight: Insight, words: Words) -> str:
    if insight.idea:
        return idea_title(insight.idea, words)
    if not isinstance(insight.reason, Choice):
        return words("rule.full")
    is_free = insight.reason.several and insight.moment.is_pause
    return words("rule.choice" if is_free else "rule.search")


def pages_of(insight: Insight, review: Review, words: Words) -> list[Page]:
    """Return the reason for the step, and a page for each press of "Why?"."""
    playback, moment, reason = review.playback, insight.moment, insight.reason
    source = playback.source_at(moment.position)
    first, *others = hint_pages(insight.hint, playback.grid, words, source)
    if isinstance(reason, Choice) and not moment.is_pause:
        first = Page(first.title, words("review.no_solution"), Evidence(reason.cell))
    if moment.side is not None:
        has_pipe = playback.solution[moment.cell] >> moment.side & 1
        verdict = words("review.is_pipe" if has_pipe else "review.is_blank")
        text = verdict if isinstance(reason, Choice) else f"{verdict} {first.text}"
        first = Page(first.title, text, first.marks)
    for page in first, *others:
        page.marks.tick(insight.footing.vouched, playback.grid)
    return [first, *others]
