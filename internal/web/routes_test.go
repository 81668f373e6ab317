package web

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

func TestOnlyASyncingSourceMakesItUnreadyAndNoneUnhealthy(t *testing.T) {
	for _, state := range system.WatchStates {
		options := optionsFor(engine.Snapshot{Sources: []engine.SourceStatus{widgetSource(state, state, state)}})
		want := http.StatusOK
		if state == system.Syncing {
			want = http.StatusServiceUnavailable
		}
		if got := get(t, options, "/-/ready").Code; got != want {
			t.Errorf("with a source %s, ready is %d, want %d", state, got, want)
		}
		options.Snapshot = nil
		if got := get(t, options, "/-/healthy").Code; got != http.StatusOK {
			t.Errorf("with a source %s, healthy is %d", state, got)
		}
	}
}

func TestObjectsAreAnArrayWorstFirst(t *testing.T) {
	if got := source(t, engine.Snapshot{}, "/api/v1/objects"); got != "[]\n" {
		t.Errorf("no objects gave %q", got)
	}
	var got []struct {
		Name  string
		State health.State
	}
	body := source(t, fleet(widget("a"), widget("b", finding(rolling, time.Hour))), "/api/v1/objects")
	if err := json.Unmarshal([]byte(body), &got); err != nil || len(got) != 2 || got[0].Name != "b" || got[0].State != health.Degraded {
		t.Errorf("got %s (%v)", body, err)
	}
}

func TestEveryRouteIsAtTheRootAndUnderThePrefix(t *testing.T) {
	for _, prefix := range []string{"/ops/headway", "ops/headway/"} {
		options := optionsFor(fleet(widget("a")))
		options.RoutePrefix, options.MetricsPath = prefix, "/m/etrics"
		for _, route := range []string{
			"", "sources", objectLink(widget("a").ObjectID), "page.css", "page.js", "icon.svg",
			"m/etrics", "-/healthy", "-/ready", "api/v1/objects",
		} {
			for _, root := range []string{"/", "/ops/headway/"} {
				if got := get(t, options, root+route).Code; got != http.StatusOK {
					t.Errorf("%s answered %d", root+route, got)
				}
			}
		}
		if got := get(t, options, "/ops/headway").Header().Get("Location"); got != "/ops/headway/" {
			t.Errorf("the bare prefix leads to %q", got)
		}
		if got := get(t, options, "/metrics").Code; got != http.StatusNotFound {
			t.Errorf("the unused /metrics answered %d", got)
		}
	}
}

func TestUnusablePathsAreRefused(t *testing.T) {
	for _, paths := range [][2]string{
		{"", ""}, {"/", ""}, {"metrics", ""}, {"/{x}", ""}, {"/a b", ""}, {"/a/../b", ""}, {"/sources", ""},
		{"/metrics", "/{x}"}, {"/metrics", "/a//b"}, {"/metrics", "/.."}, {"/metrics", "/metrics"}, {"/a/sources", "/a"},
	} {
		options := optionsFor(fleet())
		options.MetricsPath, options.RoutePrefix = paths[0], paths[1]
		if _, err := NewHandler(options); err == nil || !strings.Contains(err.Error(), "--web.") {
			t.Errorf("metrics at %q under %q: %v", paths[0], paths[1], err)
		}
	}
}

func TestPagesLinkRelativelyAndObeyTheirPolicy(t *testing.T) {
	object := widget("a", finding(rolling, time.Minute))
	object.Parts = []system.Part{{Scale: &system.Scale{Min: 1, Current: 2, Max: 3}}}
	address := regexp.MustCompile(`(?:href|src|action)="([^"]*)"`)
	inline := regexp.MustCompile(`style=|<style|<script>| on\w+=`)
	for _, target := range []string{"/", "/sources", "/" + objectLink(object.ObjectID)} {
		response := get(t, optionsFor(fleet(object)), target)
		wantAll(t, response.Header().Get("Content-Security-Policy"), "default-src 'none'")
		if found := inline.FindString(response.Body.String()); found != "" {
			t.Errorf("%s has %q, which its policy blocks", target, found)
		}
		for _, match := range address.FindAllStringSubmatch(response.Body.String(), -1) {
			if link := match[1]; !strings.HasPrefix(link, health.DocsURL) && (strings.HasPrefix(link, "/") || strings.Contains(link, ":")) {
				t.Errorf("%s links to %q", target, link)
			}
		}
	}
}
