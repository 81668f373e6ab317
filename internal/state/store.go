package state

import "context"

// Store holds one saved state.
type Store interface {
	// String names the place for people.
	String() string
	// Read returns nil if nothing has been saved.
	Read(ctx context.Context) ([]byte, error)
	// Write replaces the state whole, or not at all.
	Write(ctx context.Context, data []byte) error
	// Gone is true only if the state is known to have been deleted.
	Gone(ctx context.Context) bool
	// Limit is the most bytes that Write takes.
	Limit() int
}
