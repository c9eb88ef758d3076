"""All that can be done to the work, by the page's commands.

One thread calls everything here. That orders commands among steps, and numba's parallel kernels may not be
entered from two threads at once.
"""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from pydantic import ConfigDict, Field, JsonValue, validate_call

from ..errors import PetriError
from ..params import parse
from ..recipe import MOST_STEPS
from ..sim.events import MOST_EVENTS, Change, Point, Spawn
from ..sim.simulation import changed, settle_events
from ..sim.system import system_of
from .editor import Editor, any_seed, shuffled, value_at
from .following import Followed, organism_at
from .frames import pack
from .history import DEPTH, History, Moment
from .live import Live
from .look_choices import with_layer_raised, with_palette, with_portrait, with_style
from .outputs import OUTPUTS, with_output
from .work import Work, changes_among

F = TypeVar("F", bound=Callable[..., None])
Index = Annotated[int, Field(ge=0)]
COMMANDS: set[str] = set()
_SLIGHTLY = 0.05
_CATCHING_UP = 0.1
"""Seconds between the frames that are shown on the way to a far step."""
_PATIENCE, _NEARLY_THERE = 1.0, 200
"""The hand waits so many seconds for a run that is catching up, and then for so many steps."""


def command(method: F) -> F:
    COMMANDS.add(method.__name__)
    return validate_call(method, config=ConfigDict(allow_inf_nan=False))  # type: ignore[call-overload]


class Session:
    def __init__(self, editor: Editor, history: History) -> None:
        self.editor, self.work = editor, history.now.work
        self.past, self.future = list(history.past), list(history.future)
        self.live = Live(self.work.recipe)
        self.live.target = history.now.step
        self.playing, self.speed = not self.live.target, 1.0
        self.takes = 0
        """How many runs have begun. The page clears its trails when this changes."""
        self.followed: Followed | None = None
        self.notes: list[str] = []
        """What the user is yet to be told of."""
        self._gesture, self._replaying = "", False

    @property
    def moving(self) -> bool:
        return self.playing or self.live.drag is not None or self.live.number < self.live.target

    @property
    def changed_by_running(self) -> tuple[object, ...]:
        """What the page is told of, and a tick can replace."""
        return self.live.simulation.system, self.playing, self.followed

    def do(self, name: str, arguments: dict[str, Any]) -> None:
        if name not in COMMANDS:
            raise PetriError(f"The studio has no command {name!r}. Reload the page.")
        if name != "drag":
            self.settle()
        getattr(self, name)(**arguments)
        self._note_progress()

    def tick(self) -> bytes:
        """Move on if it should, and return the frame to show."""
        if self.live.number < self.live.target:
            self.live.catch_up(_CATCHING_UP)
        elif self.moving:
            steps = max(int(self.speed), 1)
            if self._replaying and (left := self.work.recipe.last_step - self.live.number) <= steps:
                steps, self.playing, self._replaying = left, False, False
            for _ in range(steps):
                self.live.advance()
        if self.followed and self.followed.is_outdated(self.live, self.moving):
            self.followed = self.followed.found_again(self.live, self.work.recipe)
        return pack(self.live, self.takes, self.followed.organism.members if self.followed else None)

    def settle(self) -> Work:
        """Bring the work up to the present. Once played by hand, a recording follows the run."""
        if stroke := self.live.lift():
            self.work = self.work.with_played(self.work.played, stroke)
        self._note_progress()
        return self.work

    def history(self) -> History:
        self._note_progress()
        return History(past=self.past, now=self._moment(), future=self.future)

    def halt(self) -> None:
        self.settle()
        self.playing, self.live.target = False, 0

    def take_up(self, work: Work) -> None:
        self.settle()
        self._commit(work, step=0)
        self._replaying = False

    @command
    def play(self, on: bool) -> None:
        self.playing = on

    @command
    def pace(self, speed: Annotated[float, Field(ge=0.1, le=64)]) -> None:
        self.speed = speed

    @command
    def step(self) -> None:
        self.playing, self.live.target = False, self.live.position + 1

    @command
    def seek(self, step: Annotated[int, Field(ge=0, le=2 * MOST_STEPS)]) -> None:
        self._show(self.work, step)
        self._replaying = False

    @command
    def replay(self) -> None:
        """From the start to the recording's end, and no further."""
        self._show(self.work, 0)
        self.playing = self._replaying = True

    @command
    def follow(self, at: Point | None, within: float = 0) -> None:
        self.followed = organism_at(self.live, self.work.recipe, at, within) if at else None

    @command
    def portray(self) -> None:
        """The recording ends here, and the camera takes the organism that is followed."""
        self.playing, self.live.target = False, 0
        if not (followed := self.followed and self.followed.found_again(self.live, self.work.recipe)):
            raise PetriError("No organism is followed. Click one in the dish, with the tool look.")
        self.followed, ended = followed, self.work.but(until=self.live.number, ended=True)
        self._commit(with_portrait(self.editor, ended, followed.organism.name))

    @command
    def restart(self) -> None:
        self.take_up(self.editor.restarted(self.work))

    @command
    def end_here(self) -> None:
        self.playing = False
        self._commit(self.work.but(until=self.live.position, ended=True))

    @command
    def undo(self) -> None:
        self._travel(self.past, self.future)

    @command
    def redo(self) -> None:
        self._travel(self.future, self.past)

    @command
    def set(self, key: str, value: JsonValue, gesture: str = "") -> None:
        """Values that share a `gesture`, such as those of one drag, are undone together."""
        live_keys = self.live.simulation.system.LIVE
        begun = self.live.position > 0 or bool(self.work.played)
        if key.partition(".")[0] in OUTPUTS:
            self._commit(with_output(self.work, key, value), gesture)
        elif begun and any(_within(key, live) for live in live_keys):
            self._change(key, value, gesture)
        else:
            self._commit(self.editor.with_values(self.work, {key: value}), gesture)
        self._warn_if_overruled(key)

    @command
    def choose(self, group: str, name: str) -> None:
        if group == "piece":
            self.take_up(self.editor.piece(name, self.work))
        elif group == "palette":
            self._commit(with_palette(self.editor, self.work, name))
        else:
            self._commit(self.editor.with_option(self.work, group, name))

    @command
    def layer(self, number: Index, style: str | None) -> None:
        self._commit(with_style(self.editor, self.work, number, style))

    @command
    def raise_layer(self, number: Index) -> None:
        self._commit(with_layer_raised(self.editor, self.work, number))

    @command
    def remove_event(self, number: Index) -> None:
        work, before = self.editor.without_event(self.work, number), self._moment()
        self._show(work, before.step)
        self._remember("", before)

    @command
    def seed(self, text: str) -> None:
        self.take_up(self.editor.reseeded(self.work, text))

    @command
    def randomise(self) -> None:
        self.take_up(self.editor.reseeded(self.work, any_seed(), anew=True))

    @command
    def mutate(self) -> None:
        self.take_up(self.editor.bred(self.work, self.work, any_seed(), _SLIGHTLY))

    @command
    def shuffle(self) -> None:
        if not (rules := self.work.system_at(self.live.position + 1).plain().get("rules")):
            raise PetriError("This system has no matrix to shuffle. Randomise it instead.")
        self.set("rules.matrix", shuffled(rules["matrix"], any_seed()))  # type: ignore[arg-type]

    @command
    def species(self, without: int | None = None) -> None:
        self._commit(self.editor.with_species(self.work, without))

    @command
    def press(self, kind: str, at: Point, radius: float, strength: float) -> None:
        self._next_step()
        self.live.press(kind, at, radius, strength)
        self._remember("")

    @command
    def drag(self, at: Point) -> None:
        self.live.pointer = at

    @command
    def lift(self) -> None:
        self.settle()

    @command
    def place(
        self, at: Point, radius: float, count: Annotated[int, Field(le=10_000)], design: JsonValue
    ) -> None:
        step, design = self._next_step(), parse(self.live.design, design, "design").plain()
        spawn = {"kind": "spawn", "step": step, "at": at, "radius": radius, "count": count, "design": design}
        self._commit(self.work.with_played(self.work.played, parse(Spawn, spawn).plain()))
        self.live.target = step

    def _change(self, key: str, value: JsonValue, gesture: str) -> None:
        step, played = self._next_step(), self.work.played
        change = {"kind": "set", "step": step, "key": key, "value": value}
        system = changed(self.work.system_at(step), parse(Change, change))
        if played and (played[-1].get("key"), played[-1]["step"]) == (key, step):
            played = played[:-1]
        work = self.work.with_played(played, change | {"value": value_at(system.plain(), key)})
        if changes_among(work.recipe.events)[-1]["step"] > step:  # What follows must still be possible.
            settle_events(work.recipe.events, system_of(work.base))
        self._commit(work, gesture)

    def _next_step(self) -> int:
        """The step at which the hand acts."""
        if len(self.work.base.events) + len(self.work.played) >= MOST_EVENTS:
            raise PetriError(f"This run already has {MOST_EVENTS:,} events, the limit. Restart it.")
        self.live.catch_up(_PATIENCE)
        if self.live.target - self.live.number > _NEARLY_THERE:
            raise PetriError(
                f"The run is still on its way to step {self.live.target:,}. Wait, or choose an earlier step."
            )
        self.live.catch_up()
        self._replaying = False
        return self.live.number + 1

    def _warn_if_overruled(self, key: str) -> None:
        for event in changes_among(self.work.base.events):
            if event["step"] > self.live.position + 1 and (
                _within(key, event["key"]) or _within(event["key"], key)
            ):
                self.notes.append(
                    f"The piece sets {event['key']} again at step {event['step']:,}. "
                    "To keep your value, remove that under Events."
                )
                return

    def _note_progress(self) -> None:
        if self.work.follows_run and self.live.position > (self.work.until or 0):
            self.work = self.work.but(until=self.live.position)

    def _moment(self) -> Moment:
        return Moment(work=self.work, step=self.live.position)

    def _remember(self, gesture: str, moment: Moment | None = None) -> None:
        if not gesture or gesture != self._gesture:
            self.past = [*self.past[1 - DEPTH :], moment or self._moment()]
        self.future, self._gesture = [], gesture

    def _commit(self, work: Work, gesture: str = "", step: int | None = None) -> None:
        """A performance stays at its step, even if it must be simulated again."""
        before = self._moment()
        self._show(work, before.step if step is None and work.played else step)
        if not work.exports_as(before.work):
            self._remember(gesture, before)
        if before.work.strokes and not work.played:
            self.notes.append("Your gestures are not part of this new run. Undo brings them back.")

    def _show(self, work: Work, step: int | None) -> None:
        live = self.live.following(work.recipe, step)
        if live is not self.live:
            self.takes, self.followed = self.takes + 1, None
        self.work, self.live = work, live

    def _travel(self, source: list[Moment], other: list[Moment]) -> None:
        """Undoing a look leaves the run where it is. Undoing anything else goes back to when it was done."""
        if source:
            here, there = self._moment(), source[-1]
            same_base = here.work.base.simulation() == there.work.base.simulation()
            if same_base and here.work.played == there.work.played:
                both_follow = here.work.follows_run and there.work.follows_run
                self._show(there.work.but(until=here.work.until) if both_follow else there.work, None)
            else:
                self._show(there.work, there.step if same_base else there.resumed)
            other.append(here)
            source.pop()
            self._gesture = ""


def _within(key: str, section: str) -> bool:
    return f"{key}.".startswith(f"{section}.")
