"""This is what practice and the review's "Try it" share: a position, a card and one main button."""

from abc import abstractmethod
from functools import partial

from pygame import Rect

from netpuzzle.play.practice.question import Question, Stage
from netpuzzle.ui.board import sound
from netpuzzle.ui.board.pane import Pane
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.card import Card, draw_card, lay_card
from netpuzzle.ui.kit.column import ARROWS, Column, PanelScroller
from netpuzzle.ui.kit.events import Event, Key
from netpuzzle.ui.kit.widgets import GAP, Button, Widgets
from netpuzzle.ui.practice.question_board import QuestionBoard
from netpuzzle.ui.shell.keys import Action, Actions, each_way, pane_actions
from netpuzzle.ui.shell.layout import Layout, play_layout
from netpuzzle.ui.shell.screens import HEADER, Screen, draw_header
from netpuzzle.ui.shell.shell import Shell
from netpuzzle.words.pages import Pager

MAIN_BUTTON, HELP_BUTTON = 46, 38


class QuestionScreen(Screen):
    title_key: str

    def __init__(self, shell: Shell, question: Question) -> None:
        super().__init__(shell)
        self.board = QuestionBoard(shell, question)
        self._layout, self._scroller = Layout(Rect(), Rect()), PanelScroller()

    @property
    def question(self) -> Question:
        return self.board.question

    @abstractmethod
    def ask(self) -> Card:
        """Return the card that puts the question."""

    @abstractmethod
    def onward(self) -> Button:
        """Return the main button for when the question is over."""

    def draw_status(self, column: Column) -> None:
        """Draw what stands between the title and the card, if anything does."""

    def outcome_notes(self) -> list[str]:
        """Return what there is to add once the question is over."""
        pager, words = self.question.pager, self.shell.words
        if not pager or self.question.stage is not Stage.FOUND:  # The card's title names the idea.
            return []
        return [words("practice.named", title=pager.page(words).title)]

    def prepare(self, canvas: Canvas) -> None:
        self._layout = play_layout(canvas.surface.size, canvas.scale, self.question.game.grid)
        self.board.place(self._layout.board, canvas.scale, self.controls.pointer)
        if self.board.animation.moving:
            self.shell.wants_frame = True

    def draw(self, widgets: Widgets) -> bool:
        self.board.draw(widgets.canvas, has_keyboard=not self.controls.focused)
        card = self.shell.passing_card() or self.shell.alert_card() or self.card()
        content = partial(self._draw_panel, card=card)
        return self._scroller.draw(widgets, self._layout.panel, content, card.text)

    def _draw_panel(self, column: Column, card: Card) -> None:
        shell, widgets, px = self.shell, column.widgets, column.widgets.px
        layout = self._layout.scrolled_to(column.y)
        header = column.row(HEADER, gap=10)
        self.draw_status(column)
        helping = [] if self.question.is_over else [self._help_button()]
        foot_top = layout.panel.bottom - px(MAIN_BUTTON + (HELP_BUTTON + GAP) * len(helping))
        if layout.card:
            draw_card(widgets, card, layout.card)
        else:
            lay_card(column, card, foot_top - px(GAP))
        column.skip_to(foot_top)
        for button in helping:
            widgets.buttons(column.row(HELP_BUTTON), button)
        main = self._main_button()._replace(name="main", primary=True)
        widgets.buttons(column.row(MAIN_BUTTON, gap=0), main)
        draw_header(shell, widgets, header, shell.words(self.title_key), self.close)

    def handle(self, event: Event) -> None:
        self._scroller.handle(event)
        if not isinstance(event, Key):
            self.board.handle_mouse(event)
        elif KEYS.press(self, event.chord) and event.name in ARROWS:
            self.controls.focus = None

    def card(self) -> Card:
        question, words, palette = self.question, self.shell.words, self.shell.palette
        if question.stage is Stage.AHEAD:
            return Card(words("practice.ahead"), words("practice.ahead_title"), palette.hint)
        if not (pager := question.pager):
            return self.ask()
        page = pager.page(words)
        card = Card(page.text, page.title, palette.hint, buttons=self._paging(pager))
        if pager.index:
            number, total = pager.index + 1, pager.count
            return card._replace(aside=words("hint.page", number=number, total=total))
        if question.stage is Stage.WRONG:
            return card._replace(title=words("rule.correction"), colour=palette.warning)
        if question.stage is Stage.FOUND:
            card = card._replace(title=words("practice.right"), grand=True)
        return card._replace(footnote=" ".join(self.outcome_notes()))

    def how_to_answer(self) -> str:
        key = "practice.ask_pointed" if self.question.is_pointed_at else "practice.ask"
        return self.shell.words(key)

    def _paging(self, pager: Pager) -> tuple[Button, ...]:
        words, buttons = self.shell.words, []
        if pager.index:
            buttons.append(KEYS.button(self, words, "back"))
        if pager.has_more:
            buttons.append(KEYS.button(self, words, "why"))
        return tuple(buttons)

    def _main_button(self) -> Button:
        question, words = self.question, self.shell.words
        if question.is_over:
            return self.onward()
        if question.stage is not Stage.ASKING:
            return Button("main", words("practice.again"), question.take_back)
        callback = None if question.chosen is None else self._answer
        return Button("main", words("practice.answer"), callback)

    def _help_button(self) -> Button:
        key = "practice.show" if self.question.is_pointed_at else "practice.point"
        return Button("help", self.shell.words(key), self.help, key="H")

    def help(self) -> None:
        self.question.help(self.shell.words)

    def _answer(self) -> None:
        self.question.answer(self.shell.words)
        if self.question.stage is Stage.FOUND and self.shell.settings.sound:
            sound.speaker.play(sound.RIGHT)


def _pane_of(screen: QuestionScreen) -> Pane:
    return screen.board.pane


def _move_cursor(screen: QuestionScreen, right: int, down: int) -> None:
    screen.shell.plays_by_keys = True
    screen.board.aim.move_cursor(right, down)


KEYS = Actions[QuestionScreen](
    *each_way("cursor", "", _move_cursor),
    Action("turn", "space", lambda screen: screen.board.turn_at_cursor(1)),
    Action("turn_back", "shift+space", lambda screen: screen.board.turn_at_cursor(-1)),
    Action("hint", "h", QuestionScreen.help),
    Action("why", "w", lambda screen: screen.question.why()),
    Action("back", "shift+w", lambda screen: screen.question.why(-1)),
    Action("undo", "z ctrl+z", lambda screen: screen.question.take_back()),
    *pane_actions(_pane_of),
    Action("home", "home", lambda screen: screen.shell.stack.go_home()),
    Action("close", "escape", QuestionScreen.close),
)
