package friend

import (
	"sync"

	"github.com/google/uuid"
)

// hub tracks the streams that are open on this server, and wakes them when their session changes.
type hub struct {
	closed chan struct{} // when the server stops

	mu      sync.Mutex
	streams map[uuid.UUID]map[*Stream]bool // by session
}

func (h *hub) add(stream *Stream) {
	h.mu.Lock()
	defer h.mu.Unlock()
	id := stream.link.SessionID
	if h.streams == nil {
		h.streams = map[uuid.UUID]map[*Stream]bool{}
	}
	if h.streams[id] == nil {
		h.streams[id] = map[*Stream]bool{}
	}
	h.streams[id][stream] = true
}

func (h *hub) remove(stream *Stream) {
	h.mu.Lock()
	defer h.mu.Unlock()
	id := stream.link.SessionID
	if delete(h.streams[id], stream); len(h.streams[id]) == 0 {
		delete(h.streams, id)
	}
}

// wake wakes a session's streams. It skips the candidate's when the change is their own typing.
func (h *hub) wake(id uuid.UUID, typing bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for stream := range h.streams[id] {
		if stream.friend || !typing {
			stream.wake()
		}
	}
}

func (h *hub) wakeAll() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, streams := range h.streams {
		for stream := range streams {
			stream.wake()
		}
	}
}
