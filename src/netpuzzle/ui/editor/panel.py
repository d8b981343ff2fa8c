"""The panel beside a draft: the tools, the verdict, and the next step."""

from functools import partial

from pygame import Rect

from netpuzzle.core.solver.grades import Grade
from netpuzzle.play.editor.editor import GRADES
from netpuzzle.play.editor.strokes import Brush, Mirroring
from netpuzzle.play.editor.verdict import State
from netpuzzle.ui.editor.actions import ICONS, Workshop, action_button
from netpuzzle.ui.kit.canvas import SMALL, STRONG
from netpuzzle.ui.kit.card import TINY, Card, card_height, lay_card
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.widgets import GAP, Button, Option, Widgets
from netpuzzle.ui.shell.layout import Layout

ICON_ROW, TOOLS, GRADE_ROW, STEP, SMALL_GAP = 32, 40, 34, 42, 6
ADVICE_LINES = 3
FAULTS = State.SPLIT, State.LOOP, State.DANGLING


class EditorPanel:
    def __init__(self, shop: Workshop) -> None:
        self._shop, self._editor, self._shell = shop, shop.editor, shop.shell

    def draw(self, column: Column, layout: Layout) -> None:
        """In an upright window the verdict and the next step stand beside the tools."""
        layout = layout.scrolled_to(column.y)
        widgets, px, card = column.widgets, column.widgets.px, self._card()
        header, history_top = column.row(ICON_ROW, SMALL_GAP), layout.panel.bottom - px(ICON_ROW)
        self._draw_tools(column)
        side, bottom = column, history_top
        if layout.card:
            side, bottom = Column(widgets, *layout.card[:3]), layout.card.bottom + px(SMALL_GAP)
        steps_top = bottom - px(GRADE_ROW) - 2 * px(STEP) - 3 * px(SMALL_GAP)
        # A long card takes the room of the advice.
        advice = ADVICE_LINES * widgets.canvas.line_height(SMALL)
        spare = steps_top - px(GAP) - column.y - advice - px(GAP)
        is_tight = -advice <= spare - card_height(widgets, card, side.width, TINY) < 0
        if layout.card or not is_tight:
            self._draw_advice(widgets, Rect(column.left, column.y, column.width, advice))
            column.y += advice + px(GAP)
        lay_card(side, card, steps_top - px(GAP))
        side.skip_to(steps_top)
        self._draw_steps(side)
        column.skip_to(history_top)
        self._draw_history(widgets, column.row(ICON_ROW, gap=0))
        self._draw_header(widgets, header)

    def _card(self) -> Card:
        shell, editor, words = self._shell, self._editor, self._shell.words
        urgent = shell.passing_card() or shell.alert_card()
        if urgent:
            return urgent
        verdict, palette = editor.last_verdict, shell.palette
        if not verdict:
            return Card("", words("editor.judging"), palette.muted)
        state = verdict.state
        text = words(f"grade.is_{verdict.grade}" if verdict.grade else f"editor.about.{state}")
        colours = {State.SOUND: palette.right, State.AMBIGUOUS: palette.hint}
        colour = palette.warning if state in FAULTS else colours.get(state)
        return Card(
            text,
            words(f"editor.state.{state}"),
            colour if editor.state else palette.muted,
            footnote=words.say(editor.remark) if editor.remark else "",
        )

    def _draw_header(self, widgets: Widgets, row: Rect) -> None:
        shop, overhang = self._shop, widgets.px(6)
        title = self._editor.draft.labels.title or self._shell.words("editor.untitled")
        left = Rect(row.left - overhang, row.top, row.height, row.height)
        right = left.move(row.width - row.height + 2 * overhang, 0)
        labels = right.move(-row.height, 0)
        between = Rect(left.right + overhang, row.top, 0, row.height)
        between.width = labels.left - between.left
        widgets.canvas.text(title, STRONG, widgets.palette.text, between)
        for rect, name in (labels, "labels"), (right, "keys"), (left, "close"):
            widgets.icon_button(rect, action_button(shop, name))

    def _draw_tools(self, column: Column) -> None:
        editor, widgets, words = self._editor, column.widgets, self._shell.words
        buttons = [action_button(self._shop, tool) for tool in Brush]
        options = [Option(each.name, each.label, key=each.key) for each in buttons]
        row = column.row(TOOLS, SMALL_GAP)
        widgets.choice(row, "tool", options, editor.tool, lambda t: editor.choose_tool(Brush(t)))
        row = column.row(ICON_ROW, SMALL_GAP)
        cycle, pitch = action_button(self._shop, "mirror"), row.height + widgets.px(2)
        widgets.canvas.text(cycle.label, SMALL, column.palette.muted, row)
        place = Rect(row.topleft, (row.height, row.height))
        place.left += widgets.canvas.width(cycle.label, SMALL) + widgets.px(GAP)
        for mirror in editor.mirrors[1:]:
            is_on = mirror is editor.mirror
            choose = partial(editor.choose_mirror, Mirroring.OFF if is_on else mirror)
            label = words(f"editor.mirror.{mirror}")
            button = Button(mirror, label, choose, key=cycle.key, icon=ICONS[mirror])
            widgets.icon_button(place, button, is_on)
            place = place.move(pitch, 0)
        wrap = Rect(row.right - row.height, row.top, row.height, row.height)
        widgets.icon_button(wrap, action_button(self._shop, "wrap"), editor.draft.size.wrap)

    def _draw_advice(self, widgets: Widgets, room: Rect) -> None:
        way = "keys" if self._shop.pen.aim.cursor_shown else "mouse"
        text = self._shell.words(f"editor.advice.{self._editor.tool}.{way}")
        fits = len(widgets.canvas.wrap(text, SMALL, room.width)) <= ADVICE_LINES
        widgets.canvas.paragraph(text, SMALL if fits else TINY, widgets.palette.muted, room)

    def _draw_steps(self, column: Column) -> None:
        """The filled button is Fill, then Make unique if that is needed, and then Test play."""
        shop, widgets, verdict = self._shop, column.widgets, self._editor.last_verdict
        state = verdict.state if verdict else None
        is_in_doubt = state in (State.AMBIGUOUS, State.UNDECIDED)
        self._draw_grades(widgets, column.row(GRADE_ROW, SMALL_GAP))
        fill = action_button(shop, "fill", primary=not is_in_doubt and state is not State.SOUND)
        if any(self._editor.draft.grown):
            fill = fill._replace(label=self._shell.words("editor.fill_again"))
        widgets.buttons(column.row(STEP, SMALL_GAP), fill)
        test = action_button(shop, "test", primary=state is State.SOUND)
        unique = action_button(shop, "unique", primary=True)
        last = [unique] if is_in_doubt else [test, action_button(shop, "share")]
        widgets.buttons(column.row(STEP, SMALL_GAP), *last)

    def _draw_grades(self, widgets: Widgets, row: Rect) -> None:
        """A panel too narrow for all three names has one button that steps through them."""
        editor, cycle = self._editor, action_button(self._shop, "grade")
        names = {each: self._shell.words(f"editor.grade.{each}").capitalize() for each in GRADES}
        room = (row.width - 2 * widgets.px(3)) // len(names) - widgets.px(4)
        if all(widgets.canvas.width(name, SMALL) <= room for name in names.values()):
            options = [Option(grade, name, key=cycle.key) for grade, name in names.items()]
            widgets.choice(row, "grade", options, editor.grade, self._choose_grade)
        else:
            widgets.buttons(row, cycle._replace(aside=names[editor.grade]))

    def _choose_grade(self, name: str) -> None:
        self._editor.grade = Grade(name)

    def _draw_history(self, widgets: Widgets, row: Rect) -> None:
        place = Rect(row.left - widgets.px(6), row.top, row.height, row.height)
        for name in "undo", "redo", "clear":
            widgets.icon_button(place, action_button(self._shop, name))
            place = place.move(row.height + widgets.px(2), 0)
        count = self._shell.words("editor.tiles", count=self._editor.draft.shape.count(1))
        widgets.canvas.text(count, TINY, widgets.palette.muted, row, align=1)
