package prose

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestOutsideRemovesCredentials(t *testing.T) {
	for text, want := range map[string]string{
		"ci:hunter2@registry.example/db:2":                                      "registry.example/db:2",
		`image "robot$a+b:hun/t@er2@reg:5000/db:2@sha256:ab1"`:                  `image "reg:5000/db:2@sha256:ab1"`,
		"hunter2@registry.example/db":                                           "registry.example/db",
		"dial hunter2@10.0.0.1 failed":                                          "dial 10.0.0.1 failed",
		`Post "https://u:hun/ter2@extender/filter": EOF`:                        `Post "https://xxxxx@extender/filter": EOF`,
		"redis://:hunter2@cache and nats://hunter2@bus":                         "redis://xxxxx@cache and nats://xxxxx@bus",
		"app:hunter2@tcp(db:3306)/shop":                                         "tcp(db:3306)/shop",
		`GET "https://r/blob?a=1&X-Amz-Signature=hunter2": 403`:                 `GET "https://r/blob?a=1&X-Amz-Signature=xxxxx": 403`,
		"host=db password='hunter 2' user=app":                                  "host=db password=xxxxx user=app",
		"DB_PASSWORD=swordfish is weak":                                         "DB_PASSWORD=xxxxx is weak",
		`{"client_secret":"hunter2","id":"a"}`:                                  `{"client_secret":xxxxx,"id":"a"}`,
		`body "{\"token\": \"hunter2\"}"`:                                       `body "{\"token\": xxxxx}"`,
		"password: swordfish\napiKey: hunter2":                                  "password: xxxxx apiKey: xxxxx",
		"run --db-password swordfish -v":                                        "run --db-password xxxxx -v",
		"Authorization: Basic dXNlcjpwYXNz":                                     "Authorization: Basic xxxxx",
		"sent Bearer hunter2.":                                                  "sent Bearer xxxxx",
		"bad eyJhbGciOiJIUzI1NiJ9.e30.c2ln here":                                "bad xxxxx here",
		"ghp_0123456789abcdefghij is revoked":                                   "xxxxx is revoked",
		"a -----BEGIN EC PRIVATE KEY-----\nMHc\n-----END EC PRIVATE KEY----- b": "a xxxxx b",
		"one\r\n\ttwo \x1b[31m":                                                 `one two \x1b[31m`,
	} {
		if got := Outside(text); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestOutsideLeavesOrdinaryText(t *testing.T) {
	for _, text := range []string{
		"", "registry.example:5000/web:1.2@sha256:9f86d081884c7d65", "oci://registry.example:5000/web@sha256:9f86d0",
		"Applied revision: refs/heads/main@sha1:9f86d08", "upgrade failed for release shop/web with chart web@6.5.0",
		`User "alice@example.com" cannot list resource "pods"`, `context "admin@prod" does not exist`, "git@github.com:shop/web.git",
		`secret "db-password" not found`, "couldn't find key password in Secret shop/db", "failed to get secret: shop/db-12345 is missing",
		"failed to fetch oauth token: unexpected status: 401 Unauthorized", "invalid bearer token", "no basic auth credentials",
		"0/3 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }, 2 Insufficient cpu.",
		"exceeded quota: compute, requested: limits.cpu=2, used: limits.cpu=8", "https://proxy.example/mod/@v/list", "secretName=db",
	} {
		if got := Outside(text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestOutsideGivesOneBoundedLineThatItLeavesAlone(t *testing.T) {
	pieces := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
		"@", ":", "://", "/", "=", " ", "\n", `"`, `\`, "'", "@sha256:", "password", "token", "Bearer ", "hunter2", "a.b", "\xff", strings.Repeat("a ", 505),
	}))
	rapid.Check(t, func(t *rapid.T) {
		once := Outside(strings.Join(rapid.SliceOfN(pieces, 0, 20).Draw(t, "pieces"), ""))
		if !utf8.ValidString(once) || utf8.RuneCountInString(once) > maxOutsideRunes+1 || strings.ContainsFunc(once, unicode.IsControl) {
			t.Fatalf("%q is not one bounded line", once)
		}
		if twice := Outside(once); twice != once {
			t.Fatalf("%q became %q", once, twice)
		}
	})
}
