"""A review in words, as the window and the command both give it."""

from netpuzzle import codes
from netpuzzle.core.hint.evidence import Evidence
from netpuzzle.core.hint.reasons import Choice
from netpuzzle.play.learn.objections import objection_pages
from netpuzzle.play.review.insights import PLAIN_IDEAS, Insight
from netpuzzle.play.review.moments import Trouble
from netpuzzle.play.review.review import Review
from netpuzzle.storage.records import Record
from netpuzzle.storage.settings import Settings
from netpuzzle.words.catalogue import Words, clock_text
from netpuzzle.words.ideas import idea_title
from netpuzzle.words.pages import Page, hint_pages
from netpuzzle.words.phrases import exact_time, kind_text, span_text

LONG_OPENING = 20_000  # This is in milliseconds.
LAST_FEW = 3  # With no more wrong tiles than this, there is no unfinished part to work into.
FEWEST_OVERSHOT = 5  # Fewer tiles that were turned too far cost too little to be worth a word.


def summary(record: Record, review: Review, words: Words) -> str:
    kind, time = kind_text(codes.parse_size(record.size), words), record.milliseconds
    sentences = [words("review.game", kind=kind, time=exact_time(time, words))]
    playback, count = review.playback, len(review.insights)
    if playback.began >= 1000:
        sentences.append(words("review.partial", clock=clock_text(playback.began / 1000)))
    opening = playback.time_of(1) if playback.is_timed and not playback.began else 0
    if opening >= max(LONG_OPENING, time / 4):  # It is no hold-up, but it explains the time.
        sentences.append(words("review.opening", span=span_text(opening, words)))
    span = span_text(review.cost, words)
    if review.moment_count > count:
        sentences.append(
            words("review.costliest", number=count, all=review.moment_count, span=span)
        )
    elif count:
        key = "review.moments" if count > 1 else "review.one_moment"
        sentences.append(words(key, count=count, span=span))
    return " ".join(sentences)


def without_moments(review: Review, words: Words) -> tuple[str, str]:
    """Give the title and the text that stand in for the moments, when there are none."""
    key = "review.clean" if review.playback.is_timed else "review.untimed"
    is_wasteful = review.playback.is_timed and review.turns_wasted.total()
    return words("review.no_hold_up" if is_wasteful else key), words(f"{key}_about")


def habit(review: Review, settings: Settings, words: Words) -> tuple[str, str] | None:
    """Give the title and the text for what cost a little many times, and so makes no moment."""
    if len(review.overshot) < FEWEST_OVERSHOT or not review.playback.is_timed:
        return None
    span = span_text(sum(review.overshot.values()), words)
    way_back = words(f"review.way_back.{settings.right_click}")
    text = words("review.overshot_about", span=span, way_back=way_back)
    return words("review.overshot", count=len(review.overshot)), text


def headline(insight: Insight, words: Words) -> str:
    span = span_text(insight.moment.cost, words)
    if insight.moment.ends_in_help:  # The help may have led far from where the player was stuck.
        return words("review.stuck", span=span)
    if insight.warning and insight.moment.is_pause:
        return words(f"review.on_{insight.warning}", span=span)
    if insight.lapse:
        return words("review.lapse", span=span)
    if insight.moment.is_pause and not insight.is_taken:
        return words("review.no_move", span=span)
    if insight.moment.is_pause and insight.is_plain:
        return words("review.plain", span=span)
    return words(f"review.trouble.{insight.moment.trouble}", span=span)


def step_name(insight: Insight, words: Words) -> str:
    if insight.objection and not insight.idea_broken:
        return words("review.dead_end")
    if insight.idea:
        return idea_title(insight.idea, words)
    if not isinstance(insight.reason, Choice):
        return words("rule.full")
    is_free = insight.reason.several and insight.moment.is_pause
    return words("rule.choice" if is_free else "rule.search")


def advice(insight: Insight, words: Words) -> str:
    """Say what would have saved the time, in words that hold for the next game too."""
    sentences = []
    if insight.moment.trouble is Trouble.TILE:
        sentences = _after_a_wrong_tile(insight, words)
    elif insight.moment.is_pause and insight.idea:
        sentences = _after_a_pause(insight, words)
    return " ".join(filter(None, sentences))


def _after_a_wrong_tile(insight: Insight, words: Words) -> list[str]:
    broken = insight.idea_broken
    if insight.is_as_dealt:
        lesson = words("review.trusted")
    elif broken in PLAIN_IDEAS or insight.is_plain:
        lesson = words("review.misread")
    else:
        lesson = words(f"review.mind_{broken}" if broken else "review.guessed")
    if insight.warning and insight.warning != broken:
        return [lesson, words(f"review.led_to_{insight.warning}")]
    return [lesson, _easier_step(insight, words)]


def _after_a_pause(insight: Insight, words: Words) -> list[str]:
    lapse = insight.lapse
    clock = clock_text(lapse.milliseconds / 1000) if lapse else ""
    left = words("review.left_at", clock=clock) if lapse else ""
    if insight.warning:
        return [left, words(f"review.on_{insight.warning}_about")]
    if lapse and lapse.is_overshot:
        return [words("review.lapse_overshot", clock=clock)]
    if lapse:
        return [left, words("review.lapse_left")]
    takes_a_look = insight.idea in PLAIN_IDEAS and not insight.hint.rests_on(1)
    if takes_a_look and insight.footing.wrong_count <= LAST_FEW:
        return [words("review.plain_last")]
    if insight.is_plain:
        return [words("review.plain_edge" if insight.idea == "edge" else "review.plain_beside")]
    if takes_a_look:
        return [words("review.unvisited"), _easier_step(insight, words)]
    key = "review.chain" if insight.idea in PLAIN_IDEAS else f"practice.idea.{insight.idea}"
    return [words(key), _easier_step(insight, words)]


def _easier_step(insight: Insight, words: Words) -> str:
    if not (easier := insight.easier):
        return ""
    column, row = insight.footing.board.grid.place(easier.target)
    key = "review.easier_edge" if easier.idea == "edge" else "review.easier"
    return words(key, row=row + 1, column=column + 1)


def pages_of(insight: Insight, review: Review, words: Words) -> list[Page]:
    """Return the objection or else the reason for the step, and a page for each "Why?"."""
    playback, moment, reason = review.playback, insight.moment, insight.reason
    source = playback.source_at(moment.position)
    if insight.objection:
        first, *others = objection_pages(insight.objection, playback.grid, words, source)
    elif isinstance(reason, Choice) and not moment.is_pause:
        first, others = Page("", words("review.no_solution"), Evidence(reason.cell)), []
    else:
        first, *others = hint_pages(insight.hint, playback.grid, words, source)
    if moment.side is not None:
        has_pipe = playback.solution[moment.cell] >> moment.side & 1
        verdict = words("review.is_pipe" if has_pipe else "review.is_blank")
        text = verdict if isinstance(reason, Choice) else f"{verdict} {first.text}"
        first = Page(first.title, text, first.marks)
    for page in first, *others:
        page.marks.tick(insight.footing.vouched, playback.grid)
    return [first, *others]
