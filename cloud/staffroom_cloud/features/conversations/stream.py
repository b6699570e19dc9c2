from staffroom_cloud.features.conversations.tables import Run
from staffroom_cloud.kit.events import Events
from staffroom_shared.wire.events import TextStreamed

_PIECE_CHARS = 500
"""Even fully escaped, this fits in one NOTIFY."""


class TextStream:
    """Shows one reply to its audience while it is being written."""

    def __init__(self, events: Events, run: Run) -> None:
        self._events = events
        self._run = run
        self._offset = 0

    def __call__(self, text: str) -> None:
        run = self._run
        if not text:
            self._offset = 0
        if run.conversation_id is None:
            return
        for start in range(0, len(text), _PIECE_CHARS):
            piece = text[start : start + _PIECE_CHARS]
            event = TextStreamed(conversation_id=run.conversation_id, run_id=run.id, offset=self._offset, text=piece)
            self._events.publish(run.audience_id, event.model_dump_json())
            self._offset += len(piece)
