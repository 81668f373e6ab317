package explain

import (
	"slices"
	"strings"
	"testing"
)

func TestLastLinesArePlainAndHoldNoKnownSecret(t *testing.T) {
	key := "-----BEGIN RSA PRIVATE KEY-----\n" + strings.Repeat("MIIEowIBAAKCAQEA\n", 25) + "-----END RSA PRIVATE KEY-----\n"
	for text, want := range map[string][]string{
		"":                                    nil,
		"a\r\n\r\n\tat b\n":                   {"a", "    at b"},
		"\x1b[31merror\x1b[0m\x1b]0;x\a\xff":  {`error\x1b]0;x\a` + "\ufffd"},
		"\x1b[36mtoken\x1b[0m=hunter2":        {"token=xxxxx"},
		"dial postgres://app:hunter2@db/shop": {"dial postgres://xxxxx@db/shop"},
		key + "bad key":                       {"xxxxx", "bad key"},
		"0\n1\n2\n3\n4\n5\n6\n7\n8\n9":        {"2", "3", "4", "5", "6", "7", "8", "9"},
		strings.Repeat("x", 1<<16):            {strings.Repeat("x", maxLineRunes) + "…"},
	} {
		if got := LastLines(text); !slices.Equal(got, want) {
			t.Errorf("%.40q gives %q, want %q", text, got, want)
		}
	}
}
