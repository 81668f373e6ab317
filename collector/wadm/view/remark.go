package view

import (
	"regexp"
	"strings"

	"github.com/headway/headway/collector/internal/remarks"
)

// noHost begins the remark on a part that wadm cannot place.
const noHost = "no host is left that meets the requirements of its spread "

// wadm's counts are of the instances that run, and its image reference can hold a password.
var unsatisfied = regexp.MustCompile(`(?:Could not satisfy (?:spread|daemonscaler) |^` + noHost + `)([\w.-]{1,64})`)

// Remark returns what is safe to keep of the message of a scaler that has failed. A second call changes nothing.
func Remark(message string) string {
	if match := unsatisfied.FindStringSubmatch(message); match != nil {
		return noHost + match[1]
	}
	return remarks.Lift(message)
}

// LacksHost reports whether the remark says that too few hosts fit the part.
func LacksHost(remark string) bool { return strings.HasPrefix(remark, noHost) }
