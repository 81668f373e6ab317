// Package definitions holds the kinds that --kinds=all adds to the workloads, one file each.
// Their timelines are in tests/timelines/bundled.
package definitions

import "embed"

// Files are the definitions.
//
//go:embed *.yaml
var Files embed.FS
