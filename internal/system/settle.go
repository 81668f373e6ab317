package system

import "time"

// BriefSettle is the Assessment.Settle of an object whose status is known to be that of its current
// spec, as when observedGeneration has caught up. It only covers the lag between two watches.
const BriefSettle = 2 * time.Second
