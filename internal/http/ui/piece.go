package ui

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"sync"

	"github.com/klauspost/compress/flate"
)

// piece is a part of a page, compressed on its own so that it can be sent many times. Deflate
// blocks that end on a byte and refer to nothing before them can follow any others (RFC 1951).
type piece struct{ plain, deflated []byte }

// maxStored is the size up to which compression gains nothing.
const maxStored = 128

var deflaters = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, flate.BestSpeed) // fails only for an unknown level
	return w
}}

func newPiece(plain []byte) piece {
	if n := len(plain); n <= maxStored {
		return piece{plain, append([]byte{0, byte(n), 0, ^byte(n), 0xff}, plain...)}
	}
	w, out := deflaters.Get().(*flate.Writer), bytes.NewBuffer(make([]byte, 0, len(plain)/2))
	defer deflaters.Put(w)
	w.Reset(out)
	_, _ = w.Write(plain) // to memory
	_ = w.Flush()
	return piece{plain, out.Bytes()}
}

func joinPlain(out *bytes.Buffer, pieces []piece) {
	for _, p := range pieces {
		out.Write(p.plain)
	}
}

// joinGzip writes the pieces as one gzip member (RFC 1952), since browsers do not all read several.
func joinGzip(out *bytes.Buffer, pieces []piece) {
	const header, lastBlock = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff", "\x03\x00"
	var sum, size uint32
	out.WriteString(header)
	for _, p := range pieces {
		out.Write(p.deflated)
		sum, size = crc32.Update(sum, crc32.IEEETable, p.plain), size+uint32(len(p.plain))
	}
	out.WriteString(lastBlock)
	out.Write(binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(out.AvailableBuffer(), sum), size))
}
