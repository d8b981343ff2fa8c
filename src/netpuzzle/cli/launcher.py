"""`netpuzzle launcher` adds the game to the applications menu, or takes it away."""

from argparse import Namespace

from netpuzzle.codes import harmless
from netpuzzle.launcher import for_this_system, game_command
from netpuzzle.problem import Problem, reason_of
from netpuzzle.words.catalogue import words_in


def run(arguments: Namespace, language: str) -> int:
    words, launcher = words_in(language), for_this_system()
    try:
        if arguments.remove:
            report = words("launcher.removed" if launcher.remove() else "launcher.absent")
        else:
            report = words("launcher.added", path=launcher.add(game_command(), words))
    except OSError as error:
        raise Problem("launcher.failed", reason=reason_of(error)) from error
    print(harmless(report))
    return 0
